// GCC's catch-all header, as far as solutions use it, for the libraries that have none.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// These are slow to compile and seldom used, so the site's first try goes without.
#ifndef _LIBCPP_REMOVE_TRANSITIVE_INCLUDES
#include <any>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <complex>
#include <forward_list>
#include <regex>
#include <valarray>
#include <variant>
#if __cplusplus > 201703L
#include <bit>
#include <numbers>
#include <ranges>
#include <span>
#endif
#endif

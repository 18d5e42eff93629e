// The helpers of GCC's library that solutions call, for the libraries that have none.
namespace std {
inline long long __gcd(long long a, long long b) { return b ? __gcd(b, a % b) : a; }
inline long __gcd(long a, long b) { return b ? __gcd(b, a % b) : a; }
inline int __gcd(int a, int b) { return b ? __gcd(b, a % b) : a; }
inline int __lg(unsigned long long n) { return 63 - __builtin_clzll(n); }
}

// Linked into a C++ program, runs it on one board after another without loading its libraries
// again. Usage: PROGRAM BOARD_FILE MARK. Without arguments, the program runs as if this were not there.
//
// Each run is a fork from before the program's first constructor. A run that crashes or takes much
// memory ends the host, and is left to a process of its own.
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// It alone hands a constructor the arguments.
#ifdef __GLIBC__
namespace {

// Forks share their addresses, on which a program that reads an unset variable may depend.
const int RUNS_PER_LAYOUT = 4;
const long MAX_KILOBYTES = 128 << 10;

// Returns only in a fork, whose stdin is then the board.
__attribute__((noinline)) void serve(char **args) {
    // What the calls below leave on the stack then lies deeper than the program looks.
    asm volatile("" : : "r"(__builtin_alloca(1 << 20)));
    char mark[64];
    int length = 0, status = 0;
    while (args[2][length]) mark[length] = args[2][length], length++;
    for (int runs = 0;; runs++) {
        if (runs >= RUNS_PER_LAYOUT && status == 0) execv(args[0], args);
        mark[length] = WEXITSTATUS(status);
        char request;
        if (write(1, mark, length + 1) < 0 || write(2, mark, length + 1) < 0 || read(0, &request, 1) < 1) _exit(1);
        pid_t child = fork();
        if (child == 0) {
            close(0);
            open(args[1], O_RDONLY);
            return;
        }
        rusage usage;
        if (child < 0 || wait4(child, &status, 0, &usage) < 0) _exit(1);
        if (!WIFEXITED(status) || usage.ru_maxrss > MAX_KILOBYTES) _exit(1);
    }
}

__attribute__((constructor(101))) void start(int count, char **args) {
    if (count == 3) serve(args);
}

}  // namespace
#endif

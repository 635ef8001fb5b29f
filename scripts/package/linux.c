/* Starts the game with the Python in the folder beside this program. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(int count, char **arguments) {
    static char python[PATH_MAX + sizeof PYTHON];
    char *options[] = {python, "-I", "-B", "-m", "main"};
    char **call = calloc(count + 1, sizeof options);
    if (call && readlink("/proc/self/exe", python, PATH_MAX - 1) > 0) {
        strcpy(strrchr(python, '/') + 1, PYTHON);
        memcpy(call, options, sizeof options);
        for (int at = 1; at < count; at++)
            call[sizeof options / sizeof *options + at - 1] = arguments[at];
        execv(python, call);
    }
    perror("ginkgopolis: cannot start " PYTHON ". Unpack the whole archive, and run it from there");
    return 1;
}

#include "os/process.h"

#include "core/error.h"

#include <malloc.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

static atomic_bool stop_requested;

static void request_stop(int signal_number) {
    (void)signal_number;
    stop_requested = true;
}

void process_catch_stop_requests(void) {
    struct sigaction action = {.sa_handler = request_stop, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool process_stop_requested(void) {
    return stop_requested;
}

void process_return_free_memory(void) {
    malloc_trim(0);
}

double process_peak_rss_mib(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

double process_age_s(void) {
    char start_ticks[24] = "0";
    FILE *stat = fopen("/proc/self/stat", "r");
    if (stat) {
        // The start time is the twentieth field after the bracketed name.
        int found = fscanf(
            stat, "%*[^)]) %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %23s",
            start_ticks);
        (void)found;
        fclose(stat);
    }
    struct timespec now;
    clock_gettime(CLOCK_BOOTTIME, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9 -
           strtod(start_ticks, NULL) / (double)sysconf(_SC_CLK_TCK);
}

uint32_t process_entropy(void) {
    uint32_t value;
    if (getentropy(&value, sizeof value) != 0) {
        fatal("the system gives no random numbers");
    }
    return value;
}

// A network namespace with nothing but loopback, for tests that open ports or broadcast.
#pragma once

#include <net/if.h>
#include <sched.h>
#include <stdbool.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

// Call it before any thread is started. Fails for a user without the rights.
static inline bool island_enter(void) {
    if (unshare(CLONE_NEWNET) != 0) {
        return false;
    }
    int handle = socket(AF_INET, SOCK_DGRAM, 0);
    if (handle < 0) {
        return false;
    }
    bool up = ioctl(handle, SIOCSIFFLAGS, &(struct ifreq){.ifr_name = "lo", .ifr_flags = IFF_UP}) == 0;
    close(handle);
    return up;
}

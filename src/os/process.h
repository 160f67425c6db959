#pragma once

#include "core/base.h"

// Makes SIGINT and SIGTERM a request that every loop polls, so that files are finished before the exit.
void process_catch_stop_requests(void);
bool process_stop_requested(void);

// Gives the system back what has been freed, which the allocator would otherwise keep for the thread that had
// it.
void process_return_free_memory(void);
double process_peak_rss_mib(void);
// Seconds since the process began, the loading of its libraries included.
double process_age_s(void);
// A number that differs from run to run, for rolling seeds.
uint32_t process_entropy(void);

#pragma once

// The system's monotonic clock, which every process on a machine shares.
double clock_now_s(void);
void clock_sleep_s(double seconds);

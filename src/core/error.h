// A failure that a player may read: one line that names the thing and the cause.
#pragma once

#include "core/base.h"

typedef struct {
    char message[512];
} Error;

// Both return false, so that a failing function can end with `return error_set(...)`.
PRINTF_LIKE(2) bool error_set(Error *error, const char *format, ...);
// Puts "`context`: " before the message.
bool error_within(Error *error, const char *context);

// Writes one line to standard error, after the program's name.
PRINTF_LIKE(1) void log_line(const char *format, ...);
// For what only a broken build can cause, such as a bad embedded asset: logs, then aborts.
PRINTF_LIKE(1) _Noreturn void fatal(const char *format, ...);

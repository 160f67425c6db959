// What a player should know about how their file was understood.
#pragma once

#include "core/base.h"

// Zero is nothing.
typedef struct {
    char text[512];
} Remarks;

PRINTF_LIKE(2) void remarks_add(Remarks *remarks, const char *format, ...);

// stb_truetype, built to work in memory that its caller has set aside: a letter that is first seen in the
// middle of a race then allocates nothing.
#pragma once

#include <stb_truetype.h>
#include <stddef.h>

// A font's `userdata` must point to one. Set `used` to 0 once a bitmap is no longer needed.
typedef struct {
    unsigned char *bytes;
    size_t size, used;
} Workspace;

// UTF-8 text, and the names of enumerations.
#pragma once

#include "core/base.h"

// Decodes up to `capacity` code points, stopping at the first invalid byte. Returns how many.
int text_decode(const char *text, uint32_t *code_points, int capacity);

// Copies what fits in `size` bytes, in whole characters, without control characters or anything after an
// invalid byte. All text that comes from a player passes through here.
void text_copy(char *out, size_t size, const char *text);

// The index of `name` among `names`, ignoring ASCII letter case, or -1.
int text_find(const char *name, const char *const *names, int count);
// "a, b or c", for a message that lists the choices.
void text_list(char *out, size_t size, const char *const *names, int count);

// A text file put together in memory, so that it can be saved atomically.
#pragma once

#include "core/arena.h"
#include "core/error.h"

// Zero is empty.
typedef struct {
    Arena arena;
    char *text;
    size_t size, capacity;
} TextBuffer;

PRINTF_LIKE(2) void text_buffer_add(TextBuffer *buffer, const char *format, ...);
void text_buffer_free(TextBuffer *buffer);
// Frees the buffer, whether or not the file could be written.
bool text_buffer_save(TextBuffer *buffer, const char *path, Error *error);

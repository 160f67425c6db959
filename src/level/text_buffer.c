#include "level/text_buffer.h"

#include "os/file.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void text_buffer_add(TextBuffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = buffer->size + (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (size >= buffer->capacity) {
        buffer->capacity = 2 * size + 1;
        char *larger = ARENA_ARRAY(&buffer->arena, char, buffer->capacity);
        buffer->text = buffer->text ? memcpy(larger, buffer->text, buffer->size) : larger;
    }
    va_start(arguments, format);
    vsnprintf(buffer->text + buffer->size, buffer->capacity - buffer->size, format, arguments);
    va_end(arguments);
    buffer->size = size;
}

void text_buffer_free(TextBuffer *buffer) {
    arena_free(&buffer->arena);
    *buffer = (TextBuffer){0};
}

bool text_buffer_save(TextBuffer *buffer, const char *path, Error *error) {
    bool saved = file_save(path, buffer->text, buffer->size, error);
    text_buffer_free(buffer);
    return saved;
}

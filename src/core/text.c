#include "core/text.h"

#include <iconv.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

int text_decode(const char *text, uint32_t *code_points, int capacity) {
    iconv_t converter = iconv_open("WCHAR_T", "UTF-8");
    char *in = (char *)text;
    char *out = (char *)code_points;
    size_t in_left = strlen(text);
    size_t out_left = (size_t)capacity * sizeof *code_points;
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    return capacity - (int)(out_left / sizeof *code_points);
}

static bool is_control(uint32_t code_point) {
    return code_point < 0x20 || (code_point >= 0x7f && code_point < 0xa0);
}

void text_copy(char *out, size_t size, const char *text) {
    uint32_t code_points[1024];
    int count = text_decode(text, code_points, COUNT_OF(code_points));
    size_t used = 0;
    for (int i = 0; i < count && code_points[i] <= 0x10ffff; i++) {
        uint32_t code_point = code_points[i];
        size_t length = 1 + (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
        if (!is_control(code_point)) {
            if (used + length >= size) {
                break;
            }
            memmove(out + used, text, length);
            used += length;
        }
        text += length;
    }
    out[used] = '\0';
}

int text_find(const char *name, const char *const *names, int count) {
    for (int i = 0; i < count; i++) {
        if (strcasecmp(name, names[i]) == 0) {
            return i;
        }
    }
    return -1;
}

void text_list(char *out, size_t size, const char *const *names, int count) {
    size_t used = 0;
    out[0] = '\0';
    for (int i = 0; i < count && used < size; i++) {
        const char *separator = i == count - 1 ? " or " : ", ";
        used += (size_t)snprintf(out + used, size - used, "%s%s", i == 0 ? "" : separator, names[i]);
    }
}

#include "ui/caret.h"

#include <stdbool.h>

static bool is_inside_character(const char *text, int place) {
    const unsigned char *at = (const unsigned char *)text + place;
    bool combines = at[0] == 0xcc || (at[0] == 0xcd && at[1] < 0xb0); // U+0300 to U+036F
    return combines || (at[0] & 0xc0) == 0x80;
}

int caret_before(const char *text, int place) {
    place -= place > 0;
    while (place > 0 && is_inside_character(text, place)) {
        place--;
    }
    return place;
}

int caret_after(const char *text, int place) {
    place += text[place] != '\0';
    while (is_inside_character(text, place)) {
        place++;
    }
    return place;
}

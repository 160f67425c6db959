// Text, in a painter's units. It is UTF-8, and is never read as a format or as markup.
#pragma once

#include "ui/painter.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    Font font;
    float size; // the em, in units
    Colour colour;
    Align align;
    float tracking;  // extra space between letters, in ems
    float max_width; // longer text ends in an ellipsis; 0 for no limit
    bool tabular;    // every digit is equally wide, so that a running number stands still
} LabelStyle;

// `at.y` is halfway up the capitals. Returns the width.
float label_draw(Painter *painter, vec2s at, LabelStyle style, const char *text);
float label_width(const Painter *painter, LabelStyle style, const char *text);
// Breaks lines between words to fit `style.max_width`. Returns how many lines it took.
int label_paragraph(Painter *painter, vec2s at, LabelStyle style, const char *text);
float label_paragraph_height(Painter *painter, LabelStyle style, const char *text);

// Formatted text as a value, which lives to the end of the statement: `phrase("%d", n).text`.
typedef struct {
    char text[128];
} Phrase;

PRINTF_LIKE(1) Phrase phrase(const char *format, ...);
// In capitals, for a caption, unless it has a letter from beyond ASCII.
Phrase phrase_capitals(const char *text);
// With a capital first, if that is an ASCII letter.
Phrase phrase_sentence(const char *text);
// "1:02.345"
Phrase phrase_time(int32_t ms);
// "3:05"
Phrase phrase_minutes(int seconds);
// "+0.250" or "−1.500", and with minutes where there are any.
Phrase phrase_gap(int32_t ms);
// "1st", "12th", "22nd"
Phrase phrase_ordinal(int place);

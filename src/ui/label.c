#include "ui/label.h"

#include "core/text.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_LETTERS = 512, ELLIPSIS = 0x2026, PHASED_BELOW_PX = 40 };
enum { FIRST_ACCENTED = 0xc0, FIRST_PUNCTUATION = 0x2000 };
#define CAP_HEIGHT_EM 0.727f
#define LINE_HEIGHT_EM 1.45f
// The painter's text_zoom acts in full up to the first size, and not at all from the second.
#define SMALL_SIZE 15.0f
#define LARGE_SIZE 28.0f
#define TABULAR_SQUEEZE 0.97f // '0' is wider than a digit needs on average

// Letters set along a line. Distances are in ems.
typedef struct {
    uint32_t letters[MAX_LETTERS];
    float starts[MAX_LETTERS], ends[MAX_LETTERS];
    int count;
} Line;

static int em_px(const Painter *painter, LabelStyle style) {
    return max_int((int)lrintf(style.size * painter->px_per_unit), 1);
}

static float em_units(const Painter *painter, LabelStyle style) {
    return em_px(painter, style) / painter->px_per_unit;
}

static bool is_tabular(LabelStyle style, uint32_t letter) {
    return style.tabular && letter >= '0' && letter <= '9';
}

static void set_letters(const Glyphs *glyphs, LabelStyle style, Line *line) {
    float pen = 0;
    for (int i = 0; i < line->count; i++) {
        uint32_t letter = line->letters[i];
        float advance = glyphs_advance(glyphs, style.font, letter);
        float cell =
            is_tabular(style, letter) ? glyphs_advance(glyphs, style.font, '0') * TABULAR_SQUEEZE : advance;
        if (i > 0 && !is_tabular(style, letter) && !is_tabular(style, line->letters[i - 1])) {
            pen += glyphs_kerning(glyphs, style.font, line->letters[i - 1], letter);
        }
        line->starts[i] = pen + (cell - advance) / 2;
        line->ends[i] = pen + cell;
        pen += cell + style.tracking;
    }
}

static float line_width_em(const Line *line) {
    return line->count > 0 ? line->ends[line->count - 1] : 0;
}

static int letters_within(const Line *line, float width_em) {
    int count = 0;
    while (count < line->count && line->ends[count] <= width_em) {
        count++;
    }
    return count;
}

// Returns whether all of it fits.
static bool lay_out(const Painter *painter, LabelStyle style, const char *text, Line *line) {
    line->count = text_decode(text, line->letters, MAX_LETTERS - 1);
    set_letters(painter->glyphs, style, line);
    float limit_em = style.max_width / em_units(painter, style);
    bool fits = style.max_width <= 0 || line_width_em(line) <= limit_em;
    if (!fits) {
        float ellipsis_em = glyphs_advance(painter->glyphs, style.font, ELLIPSIS) + style.tracking;
        line->count = letters_within(line, limit_em - ellipsis_em);
        line->letters[line->count++] = ELLIPSIS;
        set_letters(painter->glyphs, style, line);
    }
    return fits;
}

static LabelStyle zoomed(const Painter *painter, LabelStyle style) {
    style.size *= lerp(painter->text_zoom, 1, ramp(SMALL_SIZE, LARGE_SIZE, style.size));
    return style;
}

// Returns the style to draw it in. No letter is given up for the sake of the zoom.
static LabelStyle lay_out_zoomed(const Painter *painter, LabelStyle style, const char *text, Line *line) {
    LabelStyle larger = zoomed(painter, style);
    if (!lay_out(painter, larger, text, line) && larger.size > style.size) {
        lay_out(painter, style, text, line);
        return style;
    }
    return larger;
}

static void draw_glyph(Painter *painter, Glyph glyph, vec2s pen_px, Colour colour) {
    static const int corners[4][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    OverlayVertex quad[4];
    for (int i = 0; i < 4; i++) {
        int x = corners[i][0] * glyph.width, y = corners[i][1] * glyph.height;
        quad[i] = (OverlayVertex){v2(pen_px.x + glyph.left + x, pen_px.y + glyph.top + y),
                                  v2(glyph.atlas_x + x, glyph.atlas_y + y), colour};
    }
    overlay_quad(painter->overlay, quad);
}

static void draw_line(Painter *painter, vec2s at, LabelStyle style, const Line *line) {
    if (!painter_shows(painter, style.colour)) {
        return;
    }
    int em = em_px(painter, style);
    int phases = em < PHASED_BELOW_PX ? GLYPH_PHASES : 1;
    OverlayVertex origin = painter_vertex(painter, at, style.colour);
    float left_px = roundf(origin.position.x - line_width_em(line) * em * style.align / ALIGN_RIGHT);
    float baseline_px = roundf(origin.position.y + em * CAP_HEIGHT_EM / 2);
    for (int i = 0; i < line->count; i++) {
        int steps = (int)lrintf((left_px + line->starts[i] * em) * phases);
        int phase = wrap_int(steps, phases);
        Glyph glyph = glyphs_get(painter->glyphs, style.font, line->letters[i], em, phase);
        draw_glyph(painter, glyph, v2((float)(steps - phase) / phases, baseline_px), origin.colour);
    }
}

float label_draw(Painter *painter, vec2s at, LabelStyle style, const char *text) {
    Line line;
    style = lay_out_zoomed(painter, style, text, &line);
    draw_line(painter, at, style, &line);
    return line_width_em(&line) * em_units(painter, style);
}

float label_width(const Painter *painter, LabelStyle style, const char *text) {
    Line line;
    style = lay_out_zoomed(painter, style, text, &line);
    return line_width_em(&line) * em_units(painter, style);
}

// How many of the line's letters go before its break: whole words where possible, and at least one letter.
static int break_point(const Line *line, float width_em) {
    int fitting = letters_within(line, width_em);
    if (fitting == line->count) {
        return fitting;
    }
    for (int i = fitting; i > 0; i--) {
        if (line->letters[i] == ' ') {
            return i;
        }
    }
    return max_int(fitting, 1);
}

int label_paragraph(Painter *painter, vec2s at, LabelStyle style, const char *text) {
    assert(style.max_width > 0);
    style = zoomed(painter, style);
    uint32_t letters[MAX_LETTERS];
    int count = text_decode(text, letters, MAX_LETTERS);
    int lines = 0;
    for (int start = 0; start < count; lines++) {
        Line line = {0};
        while (start + line.count < count) {
            line.letters[line.count] = letters[start + line.count];
            line.count++;
        }
        set_letters(painter->glyphs, style, &line);
        line.count = break_point(&line, style.max_width / em_units(painter, style));
        draw_line(painter, v2(at.x, at.y + lines * style.size * LINE_HEIGHT_EM), style, &line);
        start += line.count;
        start += start < count && letters[start] == ' ';
    }
    return lines;
}

float label_paragraph_height(Painter *painter, LabelStyle style, const char *text) {
    style.colour.a = 0;
    return zoomed(painter, style).size *
           (1 + (label_paragraph(painter, v2(0, 0), style, text) - 1) * LINE_HEIGHT_EM);
}

Phrase phrase(const char *format, ...) {
    Phrase result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

// The capital of such a letter depends on the language, which a name does not tell.
static bool has_letters_beyond_ascii(const char *text) {
    uint32_t letters[MAX_LETTERS];
    for (int i = text_decode(text, letters, MAX_LETTERS) - 1; i >= 0; i--) {
        if (letters[i] >= FIRST_ACCENTED && letters[i] < FIRST_PUNCTUATION) {
            return true;
        }
    }
    return false;
}

Phrase phrase_capitals(const char *text) {
    Phrase capitals = phrase("%s", text);
    if (has_letters_beyond_ascii(text)) {
        return capitals;
    }
    for (char *letter = capitals.text; *letter; letter++) {
        *letter = (char)toupper((unsigned char)*letter);
    }
    return capitals;
}

Phrase phrase_sentence(const char *text) {
    Phrase sentence = phrase("%s", text);
    sentence.text[0] = (char)toupper((unsigned char)sentence.text[0]);
    return sentence;
}

Phrase phrase_time(int32_t ms) {
    ms = max_int(ms, 0);
    return phrase("%d:%02d.%03d", ms / 60000, ms / 1000 % 60, ms % 1000);
}

Phrase phrase_minutes(int seconds) {
    return phrase("%d:%02d", seconds / 60, seconds % 60);
}

Phrase phrase_gap(int32_t ms) {
    const char *sign = ms < 0 ? "−" : "+";
    ms = abs(ms);
    return ms < 60000 ? phrase("%s%d.%03d", sign, ms / 1000, ms % 1000)
                      : phrase("%s%s", sign, phrase_time(ms).text);
}

Phrase phrase_ordinal(int place) {
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    bool teen = place / 10 % 10 == 1;
    return phrase("%d%s", place, endings[teen || place % 10 > 3 ? 0 : place % 10]);
}

#include "level/import/cells.h"

#include "core/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char digits[] = "0123456789";

static bool is_among(char c, const char *set) {
    return c != '\0' && strchr(set, c);
}

static Slice trimmed(Slice text, const char *padding) {
    while (text.start < text.end && is_among(*text.start, padding)) {
        text.start++;
    }
    while (text.start < text.end && is_among(text.end[-1], padding)) {
        text.end--;
    }
    return text;
}

static bool take_prefix(Slice *text, const char *prefix) {
    size_t length = strlen(prefix);
    bool found = (size_t)(text->end - text->start) >= length && memcmp(text->start, prefix, length) == 0;
    text->start += found ? length : 0;
    return found;
}

bool rows_next(Rows *rows, Slice *row) {
    Slice *rest = &rows->rest;
    while (rest->start < rest->end) {
        take_prefix(rest, "\uFEFF");
        row->start = rest->start;
        while (rest->start < rest->end && *rest->start != '\r' && *rest->start != '\n') {
            rest->start++;
        }
        row->end = rest->start;
        take_prefix(rest, "\r");
        take_prefix(rest, "\n");
        rows->number++;
        Slice content = trimmed(*row, CELL_SEPARATORS "\"\x1a");
        if (content.start < content.end) {
            return true;
        }
    }
    return false;
}

void cells_split(Slice row, char separator, Cells *out) {
    *out = (Cells){0};
    const char *at = row.start;
    for (int index = 0; at < row.end && index < MAX_CELLS;) {
        const char *start = at;
        for (bool quoted = false; at < row.end && (quoted || *at != separator); at++) {
            quoted ^= *at == '"';
        }
        Slice cell = trimmed((Slice){start, at}, " \t\"");
        at += at < row.end;
        if (cell.start < cell.end) {
            out->cells[index++] = cell;
            out->count = index;
        } else if (separator != ' ') {
            index++;
        }
    }
}

// Spaces and apostrophes group thousands in many countries, and pad cells too.
static bool take_spacer(Slice *cell) {
    static const char *const spacers[] = {" ", "'", "\u00A0", "\u202F", "\u2019"};
    for (int i = 0; i < COUNT_OF(spacers); i++) {
        if (take_prefix(cell, spacers[i])) {
            return true;
        }
    }
    return false;
}

static bool copy_plainly(Slice cell, char *out, size_t size) {
    size_t used = 0;
    size_t group = 0;
    while (cell.start < cell.end && used + 1 < size) {
        if (is_among(*cell.start, digits) || !take_spacer(&cell)) {
            out[used++] = (char)(take_prefix(&cell, "\u2212") ? '-' : *cell.start++);
        } else if (used > 0 && cell.start < cell.end) {
            if (group > 0 && used != group + 3) {
                return false;
            }
            group = used;
        }
    }
    return cell.start == cell.end && (group == 0 || strspn(out + group, digits) == 3);
}

static bool is_exponent_or_end(const char *text) {
    if (!is_among(*text, "eE")) {
        return *text == '\0';
    }
    text += 1 + is_among(text[1], "+-");
    return *text && text[strspn(text, digits)] == '\0';
}

static char other_mark(char mark) {
    return mark == '.' ? ',' : '.';
}

Numeral numeral_of(Slice cell) {
    static const char *const not_finite[] = {"nan", "inf", "infinity"};
    Numeral numeral = {0};
    if (!copy_plainly(cell, numeral.text, sizeof numeral.text)) {
        return numeral;
    }
    const char *first = numeral.text + is_among(numeral.text[0], "+-");
    numeral.whole_digits = (int)strspn(first, digits);
    const char *at = first + numeral.whole_digits;
    int groups = 0;
    char grouping = *at;
    bool may_group = numeral.whole_digits >= 1 && numeral.whole_digits <= 3 && *first != '0';
    while (may_group && is_among(grouping, ".,") && *at == grouping && strspn(at + 1, digits) == 3) {
        at += 4;
        groups++;
    }
    if (is_among(*at, ".,") && (groups == 0 || *at != grouping)) {
        numeral.mark = *at;
        at += 1 + strspn(at + 1, digits);
    } else if (groups > 0) {
        numeral.mark = (char)(groups == 1 ? grouping : other_mark(grouping));
        numeral.doubtful = groups == 1 && *at == '\0';
    }
    bool has_digits = numeral.whole_digits > 0 || at > first + 1;
    numeral.valid =
        has_digits ? is_exponent_or_end(at) : text_find(first, not_finite, COUNT_OF(not_finite)) >= 0;
    return numeral;
}

// The game never leaves the C locale, so strtod wants a point.
double numeral_value(const Numeral *numeral, char decimal_mark) {
    char mark = (char)(numeral->doubtful ? decimal_mark : numeral->mark);
    char plain[sizeof numeral->text] = {0};
    size_t used = 0;
    for (const char *c = numeral->text; *c; c++) {
        if (*c == mark) {
            plain[used++] = '.';
        } else if (*c != '.' && *c != ',') {
            plain[used++] = *c;
        }
    }
    return numeral->valid ? strtod(plain, NULL) : NAN;
}

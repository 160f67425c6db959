#include "app/flag.h"

#include "core/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool parse_number(const char *text, const char *digits, double low, double high, double *value) {
    char *end;
    *value = strtod(text, &end);
    return end != text && *end == '\0' && text[strspn(text, digits)] == '\0' && *value >= low &&
           *value <= high;
}

bool flag_parse_whole(const Flag *flag, const char *text, double *value, Error *error) {
    return parse_number(text, "0123456789", flag->low, flag->high, value) ||
           error_set(error, "a whole number from %.0f to %.0f", flag->low, flag->high);
}

bool flag_read_int(const Flag *flag, const char *text, void *field, Error *error) {
    double value;
    if (!flag_parse_whole(flag, text, &value, error)) {
        return false;
    }
    *(int *)field = (int)value;
    return true;
}

bool flag_read_seconds(const Flag *flag, const char *text, void *field, Error *error) {
    double value;
    if (!parse_number(text, "-.0123456789", flag->low, flag->high, &value)) {
        return error_set(error, "a number of seconds from %g to %g", flag->low, flag->high);
    }
    *(float *)field = (float)value;
    return true;
}

bool flag_read_text(const Flag *flag, const char *text, void *field, Error *error) {
    *(const char **)field = text;
    return text[0] || error_set(error, "a %s that is not empty", flag->value);
}

bool flag_read_choice(const Flag *flag, const char *text, void *field, Error *error) {
    *(int *)field = text_find(text, flag->choices, flag->choice_count);
    text_list(error->message, sizeof error->message, flag->choices, flag->choice_count);
    return *(int *)field >= 0;
}

bool flag_read_listed(const Flag *flag, const char **text, int *index, Error *error) {
    int length = (int)strcspn(*text, ",");
    char word[32];
    snprintf(word, sizeof word, "%.*s", length, *text);
    *text += length;
    return flag_read_choice(flag, word, index, error);
}

bool flag_read_choices(const Flag *flag, const char *text, void *field, Error *error) {
    do {
        int index;
        if (!flag_read_listed(flag, &text, &index, error)) {
            return false;
        }
        *(unsigned *)field |= 1U << index;
    } while (*text++ == ',');
    return true;
}

// One option of the command line, and readers for the plain kinds of value.
#pragma once

#include "core/error.h"

typedef struct Flag Flag;
// Reads `text` into `field`, or says in `error` what it should have been.
typedef bool (*FlagReader)(const Flag *flag, const char *text, void *field, Error *error);

struct Flag {
    const char *name;
    const char *value; // its placeholder in the help; null for a switch
    const char *help;
    size_t verbs; // a bit for each Verb that takes it
    FlagReader read;
    size_t offset;
    double low, high;
    const char *const *choices;
    int choice_count;
};

bool flag_read_int(const Flag *flag, const char *text, void *field, Error *error);
bool flag_read_seconds(const Flag *flag, const char *text, void *field, Error *error);
bool flag_read_text(const Flag *flag, const char *text, void *field, Error *error);
bool flag_read_choice(const Flag *flag, const char *text, void *field, Error *error);
bool flag_read_choices(const Flag *flag, const char *text, void *field, Error *error);

// For other readers to build on.
bool flag_parse_whole(const Flag *flag, const char *text, double *value, Error *error);
// Reads a choice from a list, and leaves `text` at the comma or the end that follows it.
bool flag_read_listed(const Flag *flag, const char **text, int *index, Error *error);

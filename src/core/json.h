// Checked reading of JSON. A reader remembers its first fault and returns harmless values after it, so
// that a caller reads every field in a row and looks at `failed` once.
#pragma once

#include "core/error.h"

#include <cJSON.h>

typedef struct {
    const char *name; // of the file, for messages; borrowed
    cJSON *root;
    bool failed;
    Error error;
} JsonReader;

// Parses `text` (with a zero byte at `size`): an object whose "version" is from 1 to `newest_version`.
JsonReader json_open(const char *name, const char *text, size_t size, int newest_version);
// Its two halves, for a file that may be in somebody else's format.
JsonReader json_parse(const char *name, const char *text, size_t size);
void json_check_version(JsonReader *reader, int newest_version);
// Frees the tree. Returns false, with the first fault in `error`, if anything failed.
bool json_close(JsonReader *reader, Error *error);

// The same for a built-in asset, where a fault is fatal.
JsonReader json_open_asset(const char *name);
void json_close_asset(JsonReader *reader);

// Records a fault of the caller's own finding.
PRINTF_LIKE(2) void json_fail(JsonReader *reader, const char *format, ...);

// For a member that may be left out.
bool json_has(const cJSON *parent, const char *key);

// Each reads the required member `key` of `parent` (in any letter case), or `parent` itself if `key` is null.
const cJSON *json_object(JsonReader *reader, const cJSON *parent, const char *key);
const cJSON *json_array(JsonReader *reader, const cJSON *parent, const char *key, int min_count,
                        int max_count);
const char *json_string(JsonReader *reader, const cJSON *parent, const char *key);
bool json_bool(JsonReader *reader, const cJSON *parent, const char *key);
float json_float(JsonReader *reader, const cJSON *parent, const char *key, float low, float high);
int64_t json_integer(JsonReader *reader, const cJSON *parent, const char *key, int64_t low, int64_t high);
// An array of exactly `count` numbers, none further than `limit` from zero.
void json_floats(JsonReader *reader, const cJSON *parent, const char *key, float *out, int count,
                 float limit);
// A string that is one of `names`; returns its index.
int json_choice(JsonReader *reader, const cJSON *parent, const char *key, const char *const *names,
                int count);

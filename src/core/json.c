#include "core/json.h"

#include "core/embedded.h"
#include "core/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

void json_fail(JsonReader *reader, const char *format, ...) {
    if (reader->failed) {
        return;
    }
    reader->failed = true;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reader->error.message, sizeof reader->error.message, format, arguments);
    va_end(arguments);
    error_within(&reader->error, reader->name);
}

JsonReader json_parse(const char *name, const char *text, size_t size) {
    const char *stop = text;
    JsonReader reader = {.name = name, .root = cJSON_ParseWithLengthOpts(text, size + 1, &stop, true)};
    if (!reader.root) {
        int line = 1;
        for (const char *c = text; c < stop; c++) {
            line += *c == '\n';
        }
        json_fail(&reader, "line %d is not valid JSON (mistyped, cut off or nested too deeply)", line);
    }
    return reader;
}

void json_check_version(JsonReader *reader, int newest_version) {
    int version = (int)json_integer(reader, reader->root, "version", 1, INT32_MAX);
    if (version > newest_version) {
        json_fail(reader, "it is version %d, from a newer Nightshift; this one reads up to version %d",
                  version, newest_version);
    }
}

JsonReader json_open(const char *name, const char *text, size_t size, int newest_version) {
    JsonReader reader = json_parse(name, text, size);
    json_check_version(&reader, newest_version);
    return reader;
}

bool json_close(JsonReader *reader, Error *error) {
    cJSON_Delete(reader->root);
    reader->root = NULL;
    if (reader->failed) {
        *error = reader->error;
    }
    return !reader->failed;
}

JsonReader json_open_asset(const char *name) {
    const EmbeddedFile *file = embedded_file(name);
    return json_open(file->name, file->data, embedded_size(file), 1);
}

void json_close_asset(JsonReader *reader) {
    Error error;
    if (!json_close(reader, &error)) {
        fatal("%s", error.message);
    }
}

static const cJSON *member(const cJSON *parent, const char *key) {
    return key ? cJSON_GetObjectItem(parent, key) : parent;
}

bool json_has(const cJSON *parent, const char *key) {
    return member(parent, key) != NULL;
}

PRINTF_LIKE(3) static void expected(JsonReader *reader, const char *key, const char *format, ...) {
    char what[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what, sizeof what, format, arguments);
    va_end(arguments);
    if (key) {
        json_fail(reader, "\"%s\" must be %s", key, what);
    } else {
        json_fail(reader, "an item of a list must be %s", what);
    }
}

const cJSON *json_object(JsonReader *reader, const cJSON *parent, const char *key) {
    const cJSON *item = member(parent, key);
    if (!cJSON_IsObject(item)) {
        expected(reader, key, "an object");
        return NULL;
    }
    return item;
}

const cJSON *json_array(JsonReader *reader, const cJSON *parent, const char *key, int min_count,
                        int max_count) {
    const cJSON *item = member(parent, key);
    int count = cJSON_GetArraySize(item);
    if (!cJSON_IsArray(item) || count < min_count || count > max_count) {
        expected(reader, key, "a list of %d to %d items", min_count, max_count);
        return NULL;
    }
    return item;
}

const char *json_string(JsonReader *reader, const cJSON *parent, const char *key) {
    const char *text = cJSON_GetStringValue(member(parent, key));
    if (!text) {
        expected(reader, key, "text in quotes");
        return "";
    }
    return text;
}

bool json_bool(JsonReader *reader, const cJSON *parent, const char *key) {
    const cJSON *item = member(parent, key);
    if (!cJSON_IsBool(item)) {
        expected(reader, key, "true or false");
    }
    return cJSON_IsTrue(item);
}

// cJSON gives NaN for what is not a number and infinity for 1e999; neither passes a range check.
float json_float(JsonReader *reader, const cJSON *parent, const char *key, float low, float high) {
    float value = (float)cJSON_GetNumberValue(member(parent, key));
    if (!(value >= low && value <= high)) {
        expected(reader, key, "a number from %g to %g", low, high);
        return low;
    }
    return value;
}

// Read from the double, because cJSON's own integer saturates at 32 signed bits.
int64_t json_integer(JsonReader *reader, const cJSON *parent, const char *key, int64_t low, int64_t high) {
    double value = cJSON_GetNumberValue(member(parent, key));
    if (!(value >= (double)low && value <= (double)high) || value != floor(value)) {
        expected(reader, key, "a whole number from %" PRId64 " to %" PRId64, low, high);
        return low;
    }
    return (int64_t)value;
}

void json_floats(JsonReader *reader, const cJSON *parent, const char *key, float *out, int count,
                 float limit) {
    const cJSON *list = member(parent, key);
    bool valid = cJSON_IsArray(list) && cJSON_GetArraySize(list) == count;
    for (int i = 0; i < count; i++) {
        double value = cJSON_GetNumberValue(cJSON_GetArrayItem(list, i));
        valid = valid && fabs(value) <= limit;
        out[i] = valid ? (float)value : 0;
    }
    if (!valid) {
        expected(reader, key, "a list of %d numbers from %g to %g", count, -limit, limit);
    }
}

int json_choice(JsonReader *reader, const cJSON *parent, const char *key, const char *const *names,
                int count) {
    int index = text_find(json_string(reader, parent, key), names, count);
    if (index < 0) {
        char choices[200];
        text_list(choices, sizeof choices, names, count);
        expected(reader, key, "%s", choices);
        return 0;
    }
    return index;
}

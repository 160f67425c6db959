#include "store/settings.h"

#include "core/json.h"
#include "core/text.h"

#include <string.h>

enum { MAX_FILE_SIZE = 1 << 20 };

static int read_field(JsonReader *reader, const SettingField *field, int otherwise) {
    if (!cJSON_HasObjectItem(reader->root, field->key)) {
        return otherwise;
    }
    return field->names ? json_choice(reader, reader->root, field->key, field->names, field->high + 1)
                        : (int)json_integer(reader, reader->root, field->key, field->low, field->high);
}

// Takes all of them or, after any fault in the file, none.
static void read_texts(JsonReader *reader, const SettingText texts[SETTINGS_MAX_TEXTS]) {
    const char *found[SETTINGS_MAX_TEXTS] = {0};
    for (int i = 0; i < SETTINGS_MAX_TEXTS; i++) {
        if (texts[i].key && cJSON_HasObjectItem(reader->root, texts[i].key)) {
            found[i] = json_string(reader, reader->root, texts[i].key);
        }
    }
    for (int i = 0; i < SETTINGS_MAX_TEXTS && !reader->failed; i++) {
        if (found[i]) {
            text_copy(texts[i].text, texts[i].size, found[i]);
        }
    }
}

static bool parse(SettingsFile *file, FileBytes bytes, int *values, Error *error) {
    JsonReader reader = json_open(file->path, bytes.data, bytes.size, SETTINGS_VERSION);
    file->left_alone = cJSON_GetNumberValue(cJSON_GetObjectItem(reader.root, "version")) > SETTINGS_VERSION;
    int found[SETTINGS_MAX_FIELDS];
    for (int i = 0; i < file->field_count; i++) {
        found[i] = read_field(&reader, &file->fields[i], values[i]);
    }
    read_texts(&reader, file->texts);
    if (!json_close(&reader, error)) {
        return false;
    }
    memcpy(values, found, file->field_count * sizeof *values);
    return true;
}

bool settings_load(SettingsFile *file, int *values, Error *error) {
    assert(file->field_count <= SETTINGS_MAX_FIELDS);
    file->exists = file->left_alone = false;
    if (!file_exists(file->path)) {
        return true;
    }
    Arena arena = {0};
    FileBytes bytes;
    Error cause;
    file->left_alone = !file_read(file->path, MAX_FILE_SIZE, &arena, &bytes, &cause);
    file->exists = !file->left_alone && parse(file, bytes, values, &cause);
    arena_free(&arena);
    if (file->exists) {
        return true;
    }
    Error ignored; // the first fault is the one to tell
    file->left_alone = file->left_alone || !file_set_aside(file->path, &ignored);
    return error_set(error, "%s; %s", cause.message,
                     file->left_alone ? "changes to settings will not be saved"
                                      : "the file has been set aside");
}

bool settings_save(const SettingsFile *file, const int *values, Error *error) {
    if (file->left_alone) {
        return true;
    }
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "version", SETTINGS_VERSION);
    for (int i = 0; i < file->field_count; i++) {
        const SettingField *field = &file->fields[i];
        assert(values[i] >= field->low && values[i] <= field->high);
        if (field->names) {
            cJSON_AddStringToObject(root, field->key, field->names[values[i]]);
        } else {
            cJSON_AddNumberToObject(root, field->key, values[i]);
        }
    }
    for (int i = 0; i < SETTINGS_MAX_TEXTS && file->texts[i].key; i++) {
        cJSON_AddStringToObject(root, file->texts[i].key, file->texts[i].text);
    }
    char *text = cJSON_Print(root);
    bool saved = text ? file_save(file->path, text, strlen(text), error) : error_set(error, "out of memory");
    cJSON_free(text);
    cJSON_Delete(root);
    return saved;
}

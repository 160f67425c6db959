#include "store/settings.h"

#include "core/text.h"
#include "store/document.h"

#include <string.h>

static int read_field(JsonReader *reader, const SettingField *field, int otherwise) {
    if (!cJSON_HasObjectItem(reader->root, field->key)) {
        return otherwise;
    }
    if (!field->names && field->high == 1 && cJSON_IsBool(cJSON_GetObjectItem(reader->root, field->key))) {
        return json_bool(reader, reader->root, field->key);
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

typedef struct {
    const SettingsFile *file;
    int *values;
} Reading;

static void read_settings(JsonReader *reader, void *context) {
    const Reading *reading = context;
    const SettingsFile *file = reading->file;
    int found[SETTINGS_MAX_FIELDS];
    for (int i = 0; i < file->field_count; i++) {
        found[i] = read_field(reader, &file->fields[i], reading->values[i]);
    }
    read_texts(reader, file->texts);
    if (!reader->failed) {
        memcpy(reading->values, found, file->field_count * sizeof *found);
    }
}

static const DocumentKind kind = {SETTINGS_VERSION, "changes to settings will not be saved", read_settings};

bool settings_load(SettingsFile *file, int *values, Error *error) {
    assert(file->field_count <= SETTINGS_MAX_FIELDS);
    Reading reading = {.file = file};
    reading.values = values;
    DocumentState state = document_read(&kind, file->path, &reading, error);
    file->exists = state == DOCUMENT_READ;
    file->left_alone = state == DOCUMENT_LEFT_ALONE;
    return document_is_sound(state);
}

bool settings_save(const SettingsFile *file, const int *values, Error *error) {
    if (file->left_alone) {
        return true;
    }
    cJSON *root = document_create(&kind);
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
    return document_save(file->path, root, error);
}

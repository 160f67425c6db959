#include "store/bindings.h"

#include "core/text.h"

typedef struct {
    const BindingWords *words;
    Bindings *bindings;
} Reading;

static const cJSON *optional_object(JsonReader *reader, const cJSON *parent, const char *key) {
    return json_has(parent, key) ? json_object(reader, parent, key) : NULL;
}

static const cJSON *optional_array(JsonReader *reader, const cJSON *parent, const char *key, int max_count) {
    return json_has(parent, key) ? json_array(reader, parent, key, 0, max_count) : NULL;
}

// An action that this version does not know is passed over: it may be a later version's.
static void read_actions(JsonReader *reader, const cJSON *object, const BindingWords *words,
                         SavedDevice *device) {
    for (int action = 0; action < words->action_count; action++) {
        const cJSON *list = optional_array(reader, object, words->actions[action], BINDINGS_SLOTS);
        device->actions[action].given = list != NULL;
        for (int slot = 0; slot < cJSON_GetArraySize(list); slot++) {
            const char *text = json_string(reader, cJSON_GetArrayItem(list, slot), NULL);
            char *source = device->actions[action].sources[slot];
            text_copy(source, sizeof device->actions[action].sources[slot], text);
            if (source[0] && !words->has_source(device->kind, source)) {
                json_fail(reader,
                          "\"%s\" is bound to \"%s\", which a device of the kind \"%s\" does not have",
                          words->actions[action], source, words->kinds[device->kind]);
            }
        }
    }
}

static void read_axes(JsonReader *reader, const cJSON *list, SavedDevice *device) {
    for (int i = 0; i < cJSON_GetArraySize(list) && !reader->failed; i++) {
        const cJSON *item = json_object(reader, cJSON_GetArrayItem(list, i), NULL);
        int axis = (int)json_integer(reader, item, "axis", 1, BINDINGS_MAX_AXES) - 1;
        int low = (int)json_integer(reader, item, "low", -BINDINGS_AXIS_END - 1, BINDINGS_AXIS_END);
        int high = (int)json_integer(reader, item, "high", low, BINDINGS_AXIS_END);
        int rest = (int)json_integer(reader, item, "rest", low, high);
        if (!reader->failed) {
            device->axes[axis].given = true;
            device->axes[axis].low = low;
            device->axes[axis].rest = rest;
            device->axes[axis].high = high;
        }
    }
}

static void read_device(JsonReader *reader, const cJSON *item, const BindingWords *words,
                        SavedDevice *device) {
    *device = (SavedDevice){.kind = json_choice(reader, item, "kind", words->kinds, words->kind_count)};
    text_copy(device->guid, sizeof device->guid,
              json_has(item, "guid") ? json_string(reader, item, "guid") : "");
    text_copy(device->name, sizeof device->name,
              json_has(item, "name") ? json_string(reader, item, "name") : "");
    read_actions(reader, optional_object(reader, item, "bindings"), words, device);
    read_axes(reader, optional_array(reader, item, "axes", BINDINGS_MAX_AXES), device);
    for (int i = 0; i < words->tuning_count; i++) {
        const SettingField *field = &words->tuning[i];
        device->tuning[i].given = json_has(item, field->key);
        if (device->tuning[i].given) {
            device->tuning[i].value = (int)json_integer(reader, item, field->key, field->low, field->high);
        }
    }
}

static void read_bindings(JsonReader *reader, void *context) {
    const BindingWords *words = ((Reading *)context)->words;
    Bindings *bindings = ((Reading *)context)->bindings;
    const cJSON *players = optional_array(reader, reader->root, "players", BINDINGS_PLAYERS);
    for (int player = 0; player < cJSON_GetArraySize(players); player++) {
        const cJSON *item = json_object(reader, cJSON_GetArrayItem(players, player), NULL);
        for (int aid = 0; aid < words->aid_count; aid++) {
            if (json_has(item, words->aids[aid])) {
                bindings->aids[player][aid] = json_bool(reader, item, words->aids[aid]);
            }
        }
    }
    const cJSON *devices = optional_array(reader, reader->root, "devices", BINDINGS_MAX_DEVICES);
    bindings->device_count = cJSON_GetArraySize(devices);
    for (int i = 0; i < bindings->device_count; i++) {
        read_device(reader, json_object(reader, cJSON_GetArrayItem(devices, i), NULL), words,
                    &bindings->devices[i]);
    }
}

static const DocumentKind controls_kind = {BINDINGS_VERSION, "changes to the controls will not be saved",
                                           read_bindings};

DocumentState bindings_load(const char *path, const BindingWords *words, Bindings *bindings, Error *error) {
    return document_read(&controls_kind, path, &(Reading){words, bindings}, error);
}

static void write_actions(cJSON *object, const BindingWords *words, const SavedDevice *device) {
    for (int action = 0; action < words->action_count; action++) {
        const char *texts[BINDINGS_SLOTS];
        int count = 0;
        for (int slot = 0; slot < BINDINGS_SLOTS; slot++) {
            texts[slot] = device->actions[action].sources[slot];
            count = texts[slot][0] ? slot + 1 : count;
        }
        if (device->actions[action].given) {
            cJSON_AddItemToObject(object, words->actions[action], cJSON_CreateStringArray(texts, count));
        }
    }
}

static void write_device(cJSON *item, const BindingWords *words, const SavedDevice *device) {
    cJSON_AddStringToObject(item, "kind", words->kinds[device->kind]);
    if (device->guid[0]) {
        cJSON_AddStringToObject(item, "guid", device->guid);
        cJSON_AddStringToObject(item, "name", device->name);
    }
    for (int i = 0; i < words->tuning_count; i++) {
        if (device->tuning[i].given) {
            cJSON_AddNumberToObject(item, words->tuning[i].key, device->tuning[i].value);
        }
    }
    cJSON *axes = NULL;
    for (int i = 0; i < BINDINGS_MAX_AXES; i++) {
        if (device->axes[i].given) {
            axes = axes ? axes : cJSON_AddArrayToObject(item, "axes");
            cJSON *axis = document_append(axes);
            cJSON_AddNumberToObject(axis, "axis", i + 1);
            cJSON_AddNumberToObject(axis, "low", device->axes[i].low);
            cJSON_AddNumberToObject(axis, "rest", device->axes[i].rest);
            cJSON_AddNumberToObject(axis, "high", device->axes[i].high);
        }
    }
    write_actions(cJSON_AddObjectToObject(item, "bindings"), words, device);
}

bool bindings_save(const char *path, const BindingWords *words, const Bindings *bindings, Error *error) {
    cJSON *root = document_create(&controls_kind), *players = cJSON_AddArrayToObject(root, "players");
    for (int player = 0; player < BINDINGS_PLAYERS; player++) {
        cJSON *item = document_append(players);
        for (int aid = 0; aid < words->aid_count; aid++) {
            cJSON_AddBoolToObject(item, words->aids[aid], bindings->aids[player][aid]);
        }
    }
    cJSON *devices = cJSON_AddArrayToObject(root, "devices");
    for (int i = 0; i < bindings->device_count; i++) {
        write_device(document_append(devices), words, &bindings->devices[i]);
    }
    return document_save(path, root, error);
}

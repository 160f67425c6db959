// The player's settings: a versioned JSON object of choices and texts, described by the caller's table.
#pragma once

#include "os/file.h"

enum { SETTINGS_VERSION = 1, SETTINGS_MAX_FIELDS = 64, SETTINGS_MAX_TEXTS = 4 };

// A whole number from `low` to `high`. With `names`, it is written as its name and `low` is 0.
typedef struct {
    const char *key;
    int low, high;
    const char *const *names;
} SettingField;

// Text that is loaded into, and saved from, the caller's buffer.
typedef struct {
    const char *key; // null for none
    char *text;
    size_t size;
} SettingText;

typedef struct {
    char path[PATH_SIZE];
    const SettingField *fields;
    int field_count;
    SettingText texts[SETTINGS_MAX_TEXTS];
    bool exists;     // it was there, and was read
    bool left_alone; // saving would destroy something that the player may want
} SettingsFile;

// Replaces the defaults in `values`, one for each field, with what the file holds. After a failure they are
// untouched and the game can go on: a damaged file has been set aside, and any other is left alone.
bool settings_load(SettingsFile *file, int *values, Error *error);
// Does nothing to a file that is being left alone.
bool settings_save(const SettingsFile *file, const int *values, Error *error);

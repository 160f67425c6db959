// What the player has chosen. The command line overrides the saved choices without changing them.
#pragma once

#include "app/options.h"
#include "audio/soundscape.h"
#include "platform/window.h"
#include "store/settings.h"

typedef enum {
    PREFER_CAR,
    PREFER_PAINT,
    PREFER_BODY, // as in SeatSetup
    PREFER_CAMERA,
    PREFER_LAPS,
    PREFER_BOTS,
    PREFER_SKILL,
    PREFER_CONTROLS_SHOWN, // a bit for each DeviceKind that a race has explained
    PREFER_TAG_CONTROLS_SHOWN,
    PREFER_FULLSCREEN,
    PREFER_DISPLAY,
    PREFER_WINDOW_WIDTH,
    PREFER_WINDOW_HEIGHT,
    PREFER_SCREEN_WIDTH,
    PREFER_SCREEN_HEIGHT,
    PREFER_VSYNC, // this and all that follow are what preferences_restore resets
    PREFER_FRAME_CAP,
    PREFER_PRESET,
    PREFER_AUTOMATIC_SCALE,
    PREFER_RENDER_SCALE,
    PREFER_TARGET_FPS,
    PREFER_FIELD_OF_VIEW,
    PREFER_SHAKE,
    PREFER_REDUCED_FLASHING,
    PREFER_COLOUR_SAFE,
    PREFER_INTERFACE_SCALE,
    PREFER_UNITS,
    PREFER_EFFECTS, // the first of them, in the order of Effect
    PREFER_MOTION_BLUR = PREFER_EFFECTS + EFFECT_MOTION_BLUR,
    PREFER_VOLUMES = PREFER_EFFECTS + EFFECT_COUNT, // the first of them, in the order of Volume
    PREFERENCE_COUNT = PREFER_VOLUMES + VOLUME_COUNT
} Preference;

typedef enum { UNITS_METRIC, UNITS_IMPERIAL, UNITS_COUNT } Units;

enum { TYPED_ADDRESS_SIZE = 128, LONGEST_SIDE = 16384 };

typedef struct {
    char name[NAME_SIZE];
    char address[TYPED_ADDRESS_SIZE]; // the last that was typed and tried
    char display[DISPLAY_NAME_SIZE];
} PreferredTexts;

typedef struct {
    int values[PREFERENCE_COUNT]; // in force; the screens change these
    int seen[PREFERENCE_COUNT];   // `values` at the last load or save
    int stored[PREFERENCE_COUNT];
    int firsts[PREFERENCE_COUNT];
    PreferredTexts texts, stored_texts;
    SettingField fields[PREFERENCE_COUNT];
    SettingsFile file;
} Preferences;

// Always leaves usable values. False means that there is something to tell the player.
bool preferences_load(Preferences *preferences, const Options *options, Preset first_preset, Error *error);
// Puts the picture and the sound back as they were on the first run. The window, the name and the choices for
// a race stay.
void preferences_restore(Preferences *preferences);
// Writes the file if the player has changed anything, or if there is none yet.
bool preferences_save(Preferences *preferences, Error *error);

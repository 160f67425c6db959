// The window's sound: the mixer, the device that plays it, and what the screens let be heard.
#pragma once

#include "app/stage.h"
#include "audio/mixer.h"
#include "platform/speaker.h"
#include "ui/ui.h"

enum { VOLUME_FULL = 100 };

typedef struct {
    Mixer *mixer;
    Speaker *speaker;
    Soundscape scape;
    bool auditioning; // the player is setting a volume, and needs to hear the world even in a pause
} Sound;

// After the window and the input have been opened; close it before them.
void sound_open(Sound *sound, uint32_t seed);
void sound_close(Sound *sound);

// Once a frame. The stage is heard in full while `driving`, from afar behind a menu, and not at all if it has
// not moved on. `volumes` are in the order of Volume, up to VOLUME_FULL.
void sound_update(Sound *sound, Stage *stage, bool driving, const int volumes[VOLUME_COUNT]);
// Answers an event that the menus have just been run for, when the focus was on `old_focus`.
void sound_answer(Sound *sound, const Ui *ui, UiEventType type, int old_focus);

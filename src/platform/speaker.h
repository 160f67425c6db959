// The system's audio output. With no device, or after it is unplugged, the game plays on in silence until one
// appears.
#pragma once

#include "core/base.h"

// Called on the device's thread, to write left and right samples in turn.
typedef void (*SpeakerFill)(void *context, float *samples, int frames);

typedef struct Speaker Speaker;

// Returns at once: a sound server can take seconds to answer, so the device is opened in the background. SDL
// cannot start or stop two of its parts at once, so open it after the window and the input, and close it
// first.
Speaker *speaker_open(int hz, SpeakerFill fill, void *context);
// `fill` is not called after this returns.
void speaker_close(Speaker *speaker);

#include "platform/speaker.h"

#include "core/error.h"

#include <SDL.h>

enum { CHANNELS = 2, BUFFER_FRAMES = 1024 };

struct Speaker {
    int hz;
    SpeakerFill fill;
    void *context;
    SDL_Thread *opener;
    SDL_AudioDeviceID device;
};

static void feed_device(void *context, Uint8 *bytes, int size) {
    const Speaker *speaker = context;
    speaker->fill(speaker->context, (float *)bytes, size / (int)(CHANNELS * sizeof(float)));
}

// SDL converts to whatever the device wants, and goes on calling back if it disappears.
static int open_device(void *context) {
    Speaker *speaker = context;
    SDL_AudioSpec wanted = {.freq = speaker->hz,
                            .format = AUDIO_F32SYS,
                            .channels = CHANNELS,
                            .samples = BUFFER_FRAMES,
                            .callback = feed_device,
                            .userdata = speaker};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        speaker->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    }
    if (speaker->device) {
        SDL_PauseAudioDevice(speaker->device, false);
    } else {
        log_line("playing without sound: %s", SDL_GetError());
    }
    return 0;
}

Speaker *speaker_open(int hz, SpeakerFill fill, void *context) {
    Speaker *speaker = SDL_malloc(sizeof *speaker);
    if (!speaker) {
        fatal("out of memory");
    }
    *speaker = (Speaker){.hz = hz, .fill = fill, .context = context};
    speaker->opener = SDL_CreateThread(open_device, "open speaker", speaker);
    return speaker;
}

void speaker_close(Speaker *speaker) {
    SDL_WaitThread(speaker->opener, NULL);
    SDL_CloseAudioDevice(speaker->device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    SDL_free(speaker);
}

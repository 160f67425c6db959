#include "platform/speaker.h"

#include "core/error.h"

#include <SDL.h>

enum { CHANNELS = 2, BUFFER_FRAMES = 1024, SETTLE_MS = 500, RETRY_MS = 5000, LONGEST_RETRY_MS = 30000 };

struct Speaker {
    int hz;
    SpeakerFill fill;
    void *context;
    SDL_Thread *keeper;
    SDL_sem *closing;
    SDL_atomic_t devices_changed;
    SDL_AudioDeviceID device;
};

static void feed_device(void *context, Uint8 *bytes, int size) {
    const Speaker *speaker = context;
    speaker->fill(speaker->context, (float *)bytes, size / (int)(CHANNELS * sizeof(float)));
}

// SDL converts to whatever the device wants, and goes on calling back if it disappears.
static bool open_device(Speaker *speaker) {
    SDL_AudioSpec wanted = {.freq = speaker->hz,
                            .format = AUDIO_F32SYS,
                            .channels = CHANNELS,
                            .samples = BUFFER_FRAMES,
                            .callback = feed_device,
                            .userdata = speaker};
    SDL_CloseAudioDevice(speaker->device);
    speaker->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    if (speaker->device) {
        SDL_PauseAudioDevice(speaker->device, false);
    }
    return speaker->device != 0;
}

static int watch_devices(void *context, SDL_Event *event) {
    if (event->type == SDL_AUDIODEVICEADDED || event->type == SDL_AUDIODEVICEREMOVED) {
        SDL_AtomicSet(&((Speaker *)context)->devices_changed, true);
    }
    return 0;
}

// Returns false at once if the speaker is being closed.
static bool wait_open(Speaker *speaker, Uint32 ms) {
    return SDL_SemWaitTimeout(speaker->closing, ms) == SDL_MUTEX_TIMEDOUT;
}

// A sound server that restarts announces nothing, and a device may be announced before it can be opened, so
// one that has been lost is also tried at growing intervals. Where there has never been one, only an
// announcement is worth a try, because ALSA prints every failure.
static void reopen_when_lost(Speaker *speaker) {
    bool expected = speaker->device != 0;
    int pause_ms = 0, waited_ms = 0;
    while (wait_open(speaker, SETTLE_MS)) {
        bool announced = SDL_AtomicSet(&speaker->devices_changed, false);
        if (SDL_GetAudioDeviceStatus(speaker->device) == SDL_AUDIO_PLAYING) {
            expected = true;
            pause_ms = waited_ms = 0;
        } else if (announced || (expected && waited_ms >= pause_ms)) {
            open_device(speaker);
            pause_ms = SDL_min(2 * pause_ms + SETTLE_MS, LONGEST_RETRY_MS);
            waited_ms = 0;
        } else if (expected) {
            waited_ms += SETTLE_MS;
        }
    }
}

static int keep_open(void *context) {
    Speaker *speaker = context;
    bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (!started || !open_device(speaker)) {
        log_line("playing without sound: %s", SDL_GetError());
    }
    while (!started) {
        if (!wait_open(speaker, RETRY_MS)) {
            return 0;
        }
        started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        SDL_AtomicSet(&speaker->devices_changed, true);
    }
    SDL_AddEventWatch(watch_devices, speaker);
    reopen_when_lost(speaker);
    SDL_DelEventWatch(watch_devices, speaker);
    return 0;
}

Speaker *speaker_open(int hz, SpeakerFill fill, void *context) {
    Speaker *speaker = SDL_malloc(sizeof *speaker);
    if (!speaker) {
        fatal("out of memory");
    }
    *speaker = (Speaker){.hz = hz, .fill = fill, .context = context, .closing = SDL_CreateSemaphore(0)};
    speaker->keeper = SDL_CreateThread(keep_open, "speaker", speaker);
    return speaker;
}

void speaker_close(Speaker *speaker) {
    SDL_SemPost(speaker->closing);
    SDL_WaitThread(speaker->keeper, NULL);
    SDL_DestroySemaphore(speaker->closing);
    SDL_CloseAudioDevice(speaker->device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    SDL_free(speaker);
}

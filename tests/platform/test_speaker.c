#include "platform/speaker.h"

#include "support/check.h"

#include <SDL.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { HZ = 48000, PATIENCE_MS = 60000 };

static void fill(void *called, float *samples, int frames) {
    SDL_memset(samples, 0, sizeof(float) * 2 * frames);
    SDL_SemPost(called);
}

TEST(a_device_keeps_asking_for_sound) {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    SDL_sem *called = SDL_CreateSemaphore(0);
    Speaker *speaker = speaker_open(HZ, fill, called);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(SDL_SemWaitTimeout(called, PATIENCE_MS), 0);
    }
    speaker_close(speaker);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    SDL_DestroySemaphore(called);
    SDL_Quit();
}

// SDL's disk driver reports a failed write as an unplugged device.
TEST(a_device_that_fails_leaves_the_sound_running_unheard) {
    SDL_setenv("SDL_AUDIODRIVER", "disk", true);
    SDL_setenv("SDL_DISKAUDIOFILE", "/dev/full", true);
    SDL_sem *called = SDL_CreateSemaphore(0);
    Speaker *speaker = speaker_open(HZ, fill, called);
    for (int i = 0; i < 10; i++) {
        assert_int_equal(SDL_SemWaitTimeout(called, PATIENCE_MS), 0);
    }
    assert_true(SDL_HasEvent(SDL_AUDIODEVICEREMOVED));
    speaker_close(speaker);
    SDL_DestroySemaphore(called);
    SDL_Quit();
}

TEST(no_device_is_no_failure) {
    SDL_setenv("SDL_AUDIODRIVER", "absent", true);
    SDL_sem *called = SDL_CreateSemaphore(0);
    speaker_close(speaker_open(HZ, fill, called));
    assert_int_equal(SDL_SemValue(called), 0);
    SDL_DestroySemaphore(called);
    SDL_Quit();
}

TEST(a_device_that_appears_later_is_used) {
    char folder[] = "/tmp/nightshift-speaker-XXXXXX", path[64];
    assert_non_null(mkdtemp(folder));
    assert_int_equal(rmdir(folder), 0);
    SDL_snprintf(path, sizeof path, "%s/sound", folder);
    SDL_setenv("SDL_AUDIODRIVER", "disk", true);
    SDL_setenv("SDL_DISKAUDIOFILE", path, true);
    SDL_Init(SDL_INIT_EVENTS);
    SDL_sem *called = SDL_CreateSemaphore(0);
    Speaker *speaker = speaker_open(HZ, fill, called);
    assert_int_equal(SDL_SemWaitTimeout(called, 100), SDL_MUTEX_TIMEDOUT);

    assert_int_equal(mkdir(folder, 0700), 0);
    for (int waited_ms = 0; SDL_SemWaitTimeout(called, 100) != 0; waited_ms += 100) {
        assert_true(waited_ms < PATIENCE_MS);
        SDL_PushEvent(&(SDL_Event){.type = SDL_AUDIODEVICEADDED});
    }
    speaker_close(speaker);
    SDL_DestroySemaphore(called);
    SDL_Quit();
    assert_int_equal(remove(path) | rmdir(folder), 0);
}

TEST(a_lost_device_is_reopened_though_nothing_announces_its_return) {
    char folder[] = "/tmp/nightshift-speaker-XXXXXX", path[64];
    assert_non_null(mkdtemp(folder));
    SDL_snprintf(path, sizeof path, "%s/sound", folder);
    assert_int_equal(symlink("/dev/full", path), 0);
    SDL_setenv("SDL_AUDIODRIVER", "disk", true);
    SDL_setenv("SDL_DISKAUDIOFILE", path, true);
    SDL_sem *called = SDL_CreateSemaphore(0);
    Speaker *speaker = speaker_open(HZ, fill, called);
    assert_int_equal(SDL_SemWaitTimeout(called, PATIENCE_MS), 0);

    assert_int_equal(remove(path) | rmdir(folder), 0);
    for (int calls = 0; SDL_SemWaitTimeout(called, 200) == 0; calls++) { // until a reopening has failed
        assert_true(calls < 1000);
    }
    assert_int_equal(mkdir(folder, 0700), 0);
    assert_int_equal(SDL_SemWaitTimeout(called, PATIENCE_MS), 0);
    speaker_close(speaker);
    SDL_DestroySemaphore(called);
    SDL_Quit();
    assert_int_equal(remove(path) | rmdir(folder), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_device_keeps_asking_for_sound),
        cmocka_unit_test(a_device_that_fails_leaves_the_sound_running_unheard),
        cmocka_unit_test(no_device_is_no_failure),
        cmocka_unit_test(a_device_that_appears_later_is_used),
        cmocka_unit_test(a_lost_device_is_reopened_though_nothing_announces_its_return),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "app/sound.h"

#define BEHIND_MENU_GAIN 0.25f

static void fill_speaker(void *mixer, float *samples, int frames) {
    mixer_render(mixer, samples, frames);
}

void sound_open(Sound *sound, uint32_t seed) {
    *sound = (Sound){.mixer = mixer_create(car_model_names, CAR_MODEL_COUNT, seed)};
    sound->speaker = speaker_open(AUDIO_HZ, fill_speaker, sound->mixer);
}

void sound_close(Sound *sound) {
    speaker_close(sound->speaker);
    mixer_free(sound->mixer);
}

static void hear_stage(Sound *sound, Stage *stage, bool driving) {
    Soundscape *scape = &sound->scape;
    const World *world = game_world(stage->game);
    hearing_describe(&stage->panes[0].hearing, world, game_shown(stage->game), stage->panes[0].camera,
                     stage->panes[0].rig.seat, scape);
    scape->world_gain = driving ? 1 : BEHIND_MENU_GAIN;
    bool has_player = world->setup.seats[stage->panes[0].rig.seat].person;
    for (int i = 0; i < stage->panes[0].hearing.shot_count; i++) {
        if (stage->panes[0].hearing.shots[i].in_world || has_player) {
            mixer_play(sound->mixer, stage->panes[0].hearing.shots[i]);
        }
    }
    stage->panes[0].hearing.shot_count = 0;
    stage->unheard_s = 0;
}

void sound_update(Sound *sound, Stage *stage, bool driving, const int volumes[VOLUME_COUNT]) {
    Soundscape *scape = &sound->scape;
    if (stage->unheard_s > 0) {
        hear_stage(sound, stage, driving);
    } else {
        scape->world_gain = 0;
        for (int i = 0; i < SOUND_MAX_CARS; i++) {
            scape->cars[i].friction =
                (FrictionControls){0}; // or a frozen skid would squeal through an audition
        }
    }
    scape->world_gain = sound->auditioning ? 1 : scape->world_gain;
    scape->music_energy = driving;
    for (int volume = 0; volume < VOLUME_COUNT; volume++) {
        scape->volumes[volume] = (float)volumes[volume] / VOLUME_FULL;
    }
    mixer_set(sound->mixer, scape);
}

void sound_answer(Sound *sound, const Ui *ui, UiEventType type, int old_focus) {
    bool taken = ui->event.type != type;
    if (taken && (type == UI_ACCEPT || type == UI_CLICK)) {
        mixer_play(sound->mixer, (Shot){.cue = CUE_ACCEPT});
    } else if (taken && type == UI_BACK) {
        mixer_play(sound->mixer, (Shot){.cue = CUE_BACK});
    } else if (ui->focus != old_focus) {
        mixer_play(sound->mixer, (Shot){.cue = CUE_MOVE});
    } else if (taken && type != UI_POINT) {
        mixer_play(sound->mixer, (Shot){.cue = CUE_ADJUST});
    }
}

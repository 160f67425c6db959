#include "app/sound.h"

#include "app/audience.h"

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

// Every pane has heard each crash, and several may have had the same signal, such as the countdown's.
static void play_shots(Sound *sound, Stage *stage, const Audience *audience) {
    const Setup *setup = &game_world(stage->game)->setup;
    bool played[CUE_COUNT] = {0};
    for (Pane *pane = stage->panes; pane < stage->panes + stage->pane_count; pane++) {
        for (int i = 0; i < pane->hearing.shot_count; i++) {
            Shot shot = pane->hearing.shots[i];
            if (shot.in_world ? pane == stage->panes
                              : setup->seats[pane->rig.seat].person && !played[shot.cue]) {
                shot.position = audience_place(audience, shot.position);
                played[shot.cue] = true;
                mixer_play(sound->mixer, shot);
            }
        }
        pane->hearing.shot_count = 0;
    }
}

static void hear_stage(Sound *sound, Stage *stage, bool driving) {
    Soundscape *scape = &sound->scape;
    Audience audience = {.count = stage->pane_count};
    SirenSound siren = {0};
    float siren_m = INFINITY;
    for (int i = stage->pane_count - 1; i >= 0; i--) { // the first pane's description is the one that stays
        const Pane *pane = &stage->panes[i];
        hearing_describe(&pane->hearing, game_world(stage->game), game_shown(stage->game), pane->camera,
                         pane->rig.seat, scape);
        audience.listeners[i] = scape->listener;
        audience.seats[i] = pane->rig.seat;
        float distance_m = glms_vec3_distance(scape->siren.source.position, scape->listener.position);
        if (scape->siren.present && distance_m < siren_m) {
            siren = scape->siren;
            siren_m = distance_m;
        }
    }
    scape->siren = siren;
    audience_gather(&audience, scape);
    scape->world_gain = (driving ? 1 : BEHIND_MENU_GAIN) * audience_gain(&audience);
    play_shots(sound, stage, &audience);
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

#include "app/aiming.h"

#include "platform/piloting.h"
#include "sim/laser.h"

#define TAP_S 0.1
#define SHOT_RUMBLE 0.5f

static void turn(Pane *pane, const WorldState *state, vec2s turn_rad) {
    const Entity *entity = &state->entities[pane->rig.seat];
    PodAim *aim = &pane->rig.aim;
    bool is_free = pod_takes_aim(state, pane->rig.seat);
    if (!aim->by_hand || aim->resets != entity->car.resets || !is_free) {
        *aim = (PodAim){true, entity->car.resets, v2(pod_yaw_rad(entity), entity->car.pod.pitch_rad)};
    }
    if (is_free) {
        aim->angles_rad = v2(wrap_around(aim->angles_rad.x + turn_rad.x, TAU),
                             clamp(aim->angles_rad.y + turn_rad.y, -POD_MAX_PITCH_RAD, POD_MAX_PITCH_RAD));
    }
}

static Command command_of(const Pane *pane, Piloting piloting) {
    return (Command){.throttle = command_axis(fmaxf(piloting.forward, 0)),
                     .brake = command_axis(fmaxf(-piloting.forward, 0)),
                     .strafe = command_axis(piloting.left),
                     .aim_yaw = command_angle(pane->rig.aim.angles_rad.x),
                     .aim_pitch = command_angle(pane->rig.aim.angles_rad.y),
                     .buttons = (piloting.fire ? BUTTON_FIRE : 0) | (piloting.gives_up ? BUTTON_RESET : 0),
                     .frequency = pane->hud.visor.wish};
}

void aiming_advance(Stage *stage, Devices *devices, double elapsed_s, bool hands_on) {
    Game *game = stage->game;
    bool shared = game_is_shared(game);
    Command commands[MAX_LOCAL_PLAYERS] = {0};
    for (Pane *pane = stage->panes; pane < stage->panes + stage->pane_count; pane++) {
        int player = pane->player;
        Piloting held = hands_on ? piloting_held(devices, player, false) : (Piloting){0};
        Piloting tapped = hands_on ? piloting_held(devices, player, true) : held;
        turn(pane, &game_world(game)->state,
             hands_on ? piloting_take_turn(devices, player, (float)elapsed_s) : v2(0, 0));
        pane->hud.visor.shows_scores = held.shows_scores;
        commands[player] = command_of(pane, shared ? held : tapped);
        game_drive(game, player, commands[player]);
        // A guest's ticks run by themselves, so a click within the frame acts in those that come next.
        if (shared && tapped.fire && !held.fire) {
            game_tap(game, player, command_of(pane, tapped),
                     max_int((int)lround(fmin(elapsed_s, TAP_S) * TICK_HZ), 1));
        }
    }
    if (game_advance(game, elapsed_s, commands[0]) > 0 || shared) {
        devices_forget_taps(devices);
    }
}

void aiming_press(const Stage *stage, Pane *pane, Controls pressed) {
    const World *world = game_world(stage->game);
    int ring = world_ring(world);
    int step = !!(pressed & CONTROL_NEXT_FREQUENCY) - !!(pressed & CONTROL_PREVIOUS_FREQUENCY);
    Frequency *wish = &pane->hud.visor.wish, now = world->state.entities[pane->rig.seat].car.pod.frequency;
    if (step != 0) {
        *wish = frequency_shifted(*wish == FREQUENCY_WHITE ? now : *wish, step, ring);
    }
    for (int i = 0; i < ring; i++) {
        *wish = pressed & CONTROL_FREQUENCY(i) ? frequency_shifted(FREQUENCY_RED, i, ring) : *wish;
    }
}

void aiming_feel(const Stage *stage, const Pane *pane, Devices *devices, float dt_s) {
    const Pod *pod = &game_shown(stage->game)->entities[pane->rig.seat].car.pod;
    Feedback feedback = {.heavy = square(square(pane->hud.visor.wounds[0].strength)),
                         .light = SHOT_RUMBLE *
                                  ramp(LASER_RELOAD_TICKS / 2.0f, LASER_RELOAD_TICKS, pod->reload_ticks)};
    devices_feed_back(devices, pane->player, feedback, dt_s);
}

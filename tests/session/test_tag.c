// Frequency tag over bad links.
#include "core/random.h"
#include "core/text.h"
#include "level/court/court.h"
#include "modes/modes.h"
#include "sim/laser.h"
#include "support/session/lan.h"

#include <stdio.h>

static const double frame_s = 0.008;
static const float duel_m = 14, dodge_m = 3;

static Lan *tag_lan(int people, int bots, int seconds, const char *frequencies) {
    ServerDesc server = lan_server_desc(people);
    server.rules.mode = text_find("tag", mode_names, MODE_COUNT);
    server.rules.bots = bots;
    server.rules.limit_ticks = seconds * TICK_HZ;
    const TwistPlan *plan = &twist_plans[TWIST_FREQUENCIES];
    server.rules.twists.choices[TWIST_FREQUENCIES] =
        text_find(frequencies, plan->choices, plan->choice_count);
    return lan_create(server);
}

static Command aimed(vec3s from, vec3s to) {
    vec3s way = glms_vec3_sub(to, from);
    return (Command){.aim_yaw = command_angle(atan2f(way.y, way.x)),
                     .aim_pitch = command_angle(atan2f(way.z, glms_vec2_norm(v3_xy(way))))};
}

// Level floor at `at`, in plain sight of `eye`.
static bool is_open(const World *world, vec3s eye, vec3s at) {
    RayHit floor = court_ray(world, FREQUENCY_WHITE, at, v3_along(at, v3(0, 0, -1), POD_HOVER_M + 0.1f));
    return floor.found && floor.normal.z > 0.99f && !court_ray(world, FREQUENCY_WHITE, eye, at).found;
}

// Stands the first two seats where the second has room to dodge. Returns the middle of that.
static vec3s stage_duel(World *world, int shooter, int target) {
    const int bearings = 16;
    const Court *court = world->level->court;
    for (int i = 0; i < court->spawn_count * bearings; i++) {
        Pose spawn = court->spawns[i / bearings];
        vec3s way = v3(cosf(TAU * i / bearings), sinf(TAU * i / bearings), 0);
        vec3s middle = v3_along(spawn.position, v3(0, 0, 1), POD_HOVER_M),
              eye = v3_along(middle, way, duel_m);
        bool open = is_open(world, middle, eye);
        for (int step = -10; step <= 10; step++) {
            open = open && is_open(world, eye, v3_along(middle, v3(-way.y, way.x, 0), step * 0.5f));
        }
        if (open) {
            pod_place(world, target, spawn);
            pod_place(world, shooter, (Pose){spawn.orientation, v3_along(spawn.position, way, duel_m)});
            return middle;
        }
    }
    fail_msg("the court has no room for a duel");
    return glms_vec3_zero();
}

typedef struct {
    float hit, uncompensated; // shares of the shots
} Accuracy;

// Whether the shot, as its shooter drew it, passes through the target where it really was.
static bool meets_truth(const Lan *lan, const Event *shot, int32_t tick, int target) {
    vec3s way = glms_vec3_normalize(glms_vec3_sub(shot->end, shot->position));
    vec3s towards = glms_vec3_sub(lan->truth[tick][target], shot->position);
    return glms_vec3_norm(glms_vec3_cross(way, towards)) < LASER_TARGET_RADIUS_M;
}

// One client aims at any part of what it draws of another, which turns about every 0.2 to 0.6 s.
static Accuracy duel(LinkFaults faults) {
    enum { SECONDS = 30, MOST_SHOTS = SECONDS * TICK_HZ / LASER_RELOAD_TICKS + 1 };
    Lan *lan = tag_lan(2, 0, 2 * SECONDS, "0");
    LanGuest *shooter = lan_join(lan, (ClientDesc){0}, faults);
    LanGuest *target = lan_join(lan, (ClientDesc){0}, lan_faults(0, 0, 0));
    lan_run_until(lan, PHASE_RACING, 30);
    lan_run(lan, 7);
    World *truth = (World *)server_world(lan->server);
    int own = shooter->view.seat, other = target->view.seat;
    vec3s middle = stage_duel(truth, own, other);
    lan_run(lan, 1);

    Random random = random_stream(1, "dodge");
    Event shots[MOST_SHOTS];
    int32_t ticks[MOST_SHOTS];
    int count = 0, heard = shooter->view.event_count, side = 1, turn_frame = 0;
    for (int frame = 0; frame < SECONDS / frame_s; frame++) {
        const Entity *seen = shooter->view.shown.entities, *dodger = &target->view.shown.entities[other];
        float off_m = random_range(&random, -POD_RADIUS_M, POD_RADIUS_M);
        Command fire =
            aimed(seen[own].body.position,
                  v3_along(seen[other].body.position, axes_of(seen[own].body.orientation).left, off_m));
        fire.buttons = BUTTON_FIRE;
        client_drive(shooter->client, fire);
        float out_m = side * glms_vec3_dot(glms_vec3_sub(dodger->body.position, middle),
                                           axes_of(dodger->body.orientation).left);
        if (frame >= turn_frame || out_m > dodge_m) {
            side = -side;
            turn_frame = frame + 25 + random_below(&random, 50);
        }
        Command dodge = aimed(middle, seen[own].body.position);
        dodge.strafe = command_axis(side);
        client_drive(target->client, dodge);
        truth->state.entities[other].car.pod.health = POD_HEALTH;
        lan_run(lan, frame_s);
        for (; heard < shooter->view.event_count; heard++) {
            const Event *event = &shooter->view.events[heard % EVENT_LOG_SIZE];
            if (event->type == EVENT_SHOT) {
                ticks[count] = shooter->view.shown.tick - 1;
                shots[count++] = *event;
            }
        }
    }
    client_drive(shooter->client, (Command){0});
    lan_run(lan, 1);
    assert_true(count > 60);
    Accuracy accuracy = {.hit = (float)truth->setup.mode->hud(truth, own).tally / count};
    for (int i = 0; i < count; i++) {
        accuracy.uncompensated += (float)meets_truth(lan, &shots[i], ticks[i], other) / count;
    }
    printf("%3.0f ms, %2.0f%% lost: %.0f%% of %d shots hit; %.0f%% would without compensation\n",
           2000 * faults.delay_s, 100 * faults.loss, 100 * accuracy.hit, count, 100 * accuracy.uncompensated);
    lan_free(lan);
    return accuracy;
}

TEST(what_the_shooter_saw_is_what_counts) {
    Accuracy near = duel(lan_faults(0, 0, 0)), far = duel(lan_faults(150, 10, 0));
    Accuracy bad = duel(lan_faults(250, 20, 0.2f));
    assert_true(near.hit > 0.95f && far.hit > 0.95f && bad.hit > 0.85f);
    assert_true(far.hit > far.uncompensated + 0.1f && bad.hit > bad.uncompensated + 0.2f);
}

static int count_events(const LanGuest *guest, EventType type, int seat) {
    assert_true(guest->view.event_count <= EVENT_LOG_SIZE);
    int count = 0;
    for (int i = 0; i < guest->view.event_count; i++) {
        count += guest->view.events[i].type == type && guest->view.events[i].seat == seat;
    }
    return count;
}

TEST(moving_shifting_and_firing_are_predicted_and_others_see_them_once) {
    Lan *lan = tag_lan(2, 0, 60, "5");
    LanGuest *player = lan_join(lan, (ClientDesc){0}, lan_faults(150, 0, 0));
    LanGuest *onlooker = lan_join(lan, (ClientDesc){0}, lan_faults(150, 0, 0));
    lan_run_until(lan, PHASE_RACING, 30);
    lan_run(lan, 5);
    int seat = player->view.seat, corrections = player->view.stats.corrections;
    const Pod *pod = &player->view.shown.entities[seat].car.pod;
    Frequency next = frequency_shifted(pod->frequency, 1, 5);
    Command command = {.aim_pitch = command_angle(1), .buttons = BUTTON_FIRE | BUTTON_SHIFT_UP};
    client_drive(player->client, command);
    lan_run(lan, 2 * TICK_S);
    assert_int_equal(pod->frequency, next);
    assert_true(pod->heat > 0 && count_events(player, EVENT_SHOT, seat) == 1);
    for (int i = 0; i < 8; i++) {
        command.strafe = command_axis(i % 2 ? 1 : -1);
        command.buttons = i < 7 ? BUTTON_FIRE : 0;
        client_drive(player->client, command);
        lan_run(lan, i < 7 ? 0.3 : 1);
    }
    assert_int_equal(player->view.stats.corrections, corrections);
    assert_int_equal(onlooker->view.shown.entities[seat].car.pod.frequency, next);
    const EventType types[] = {EVENT_SHOT, EVENT_SHIFT};
    for (int i = 0; i < COUNT_OF(types); i++) {
        assert_int_equal(count_events(onlooker, types[i], seat), count_events(player, types[i], seat));
    }
    lan_free(lan);
}

TEST(scores_agree_everywhere_at_250_ms_and_a_fifth_lost) {
    Lan *lan = tag_lan(2, 6, 40, "3");
    LinkFaults faults = lan_faults(250, 20, 0.2f);
    lan_join_bots(lan, 2, faults);
    lan_run_until(lan, PHASE_RACING, 30);
    lan_run(lan, 32);
    lan_join_bots(lan, 1, faults);
    lan_run_until(lan, PHASE_RESULTS, 30);
    float down = lan->guests[0].view.stats.down_bytes_per_s;
    lan_run(lan, 3);

    const World *truth = server_world(lan->server);
    assert_int_equal(world_clock_ms(truth), 40000);
    lan_assert_same_standings(lan);
    Standing rows[MAX_SEATS];
    truth->setup.mode->standings(truth, rows);
    assert_true(rows[0].score > 0);
    assert_between(down, 1, 8000);
    printf("%.0f B/s down\n", down);
    lan_free(lan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_the_shooter_saw_is_what_counts),
        cmocka_unit_test(moving_shifting_and_firing_are_predicted_and_others_see_them_once),
        cmocka_unit_test(scores_agree_everywhere_at_250_ms_and_a_fifth_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Frequency tag: pods shoot each other in a court, alone or in two teams, to a time or a score.
#include "core/random.h"
#include "level/court/court.h"
#include "modes/modes.h"
#include "sim/pod_trail.h"

enum { USUAL_S = 180, DAMAGE = 20 };
// A fall this soon after a hit is the shooter's doing.
enum { BLAME_TICKS = 3 * TICK_HZ };
// Where spawn points are few, pods stand round them in a square this many across.
enum { SPOTS_ACROSS = 7, SPOTS = SPOTS_ACROSS * SPOTS_ACROSS };
static const float spot_m = 2.5f * POD_RADIUS_M;
// An enemy further off than this is no danger, and one that is out of sight counts as this much further.
static const float safe_m = 45, hidden_m = 20;

enum { TALLY_HITS, TALLY_DEATHS, TALLY_SHOTS, TALLY_TEAM, TALLY_TEAM_SCORE, TALLY_COUNT };
static const Tally tallies[TALLY_COUNT] = {
    {"hits", "HITS", MEASURE_COUNT},
    {"deaths", "DEATHS", MEASURE_COUNT},
    {"shots", "SHOTS", MEASURE_COUNT},
    {"team", "TEAM", MEASURE_COUNT},
    {"team_score", "TEAM SCORE", MEASURE_COUNT},
};

typedef struct {
    int32_t score, hits, deaths;
    int32_t shots, shots_told;       // clients hear the count at each death and at the end, not at every shot
    int32_t attacker, attacked_tick; // who last hit it in this life, plus 1, and when
    PodTrail trail;
} Tagger;
_Static_assert(sizeof(Tagger) <= sizeof(ModeSeat), "a seat's state fits its slot");

static const Field tagger_fields[] = {
    {FIELD(Tagger, score), 20, 0, FIELD_SEEN, 0},
    {FIELD(Tagger, hits), 24, 0, FIELD_SEEN, 0},
    {FIELD(Tagger, deaths), 20, 0, FIELD_SEEN, 0},
    {FIELD(Tagger, shots), 24, 0, 0, 0},
    {FIELD(Tagger, shots_told), 24, 0, FIELD_SEEN, 0},
    {FIELD(Tagger, attacker), 6, 0, FIELD_SEEN, 0},
    {FIELD(Tagger, attacked_tick), 30, 0, 0, 0},
    {FIELD_ARRAY(Tagger, trail.words), 31, 0, FIELD_SIGNED, 0},
};

static Tagger *tagger_of(const World *world, int seat) {
    return (Tagger *)world->state.mode_seats[seat].words;
}

// People have the first seats, so taking turns shares out both them and the bots.
static int team_of(const World *world, int seat) {
    return twist_value(&world->setup.twists, TWIST_TEAMS) ? 1 + seat % TEAM_COUNT : 0;
}

// Of the seat's team or, with no teams, its own.
static int side_score(const World *world, int seat) {
    if (team_of(world, seat) == 0) {
        return tagger_of(world, seat)->score;
    }
    int score = 0;
    for (int mate = seat % TEAM_COUNT; mate < world->setup.seat_count; mate += TEAM_COUNT) {
        score += clamp_int(tagger_of(world, mate)->score, 0, INT32_MAX / MAX_SEATS);
    }
    return score;
}

static int32_t length_ticks(const World *world) {
    return world->setup.limit_ticks > 0 ? world->setup.limit_ticks : USUAL_S * TICK_HZ;
}

static bool is_taken(const World *world, int seat, vec3s centre) {
    for (int other = 0; other < world->setup.seat_count; other++) {
        const Entity *entity = &world->state.entities[other];
        if (other != seat && entity->type == ENTITY_CAR && entity->car.pod.dead_ticks <= POD_MOVED_TICKS &&
            glms_vec3_distance(centre, entity->body.position) < 2 * POD_RADIUS_M) {
            return true;
        }
    }
    return false;
}

// Whether a pod of any frequency can stand there, and get there from the spawn point.
static bool is_firm(const World *world, vec3s spawn, vec3s centre) {
    bool firm = !court_blocks(world, FREQUENCY_WHITE, spawn, centre) &&
                physics_has_room(world->physics, centre, POD_RADIUS_M, PHYSICS_MEETS_ALL, 0);
    for (Frequency frequency = FREQUENCY_RED; frequency < FREQUENCY_COUNT && firm; frequency++) {
        firm = court_blocks(world, frequency, centre, v3_along(centre, v3(0, 0, -1), 2 * POD_HOVER_M));
    }
    return firm;
}

// The spawn point itself or, if somebody is on it, the nearest free place beside it.
static Pose free_spot(const World *world, int seat, Pose spawn) {
    vec3s middle = v3_along(spawn.position, v3(0, 0, 1), POD_HOVER_M);
    vec3s best = glms_vec3_zero();
    float best_m = is_taken(world, seat, middle) ? INFINITY : 0;
    for (int spot = 0; spot < SPOTS; spot++) {
        int column = spot % SPOTS_ACROSS - SPOTS_ACROSS / 2, row = spot / SPOTS_ACROSS - SPOTS_ACROSS / 2;
        vec3s offset = v3(column * spot_m, row * spot_m, 0), centre = glms_vec3_add(middle, offset);
        if (glms_vec3_norm(offset) < best_m && !is_taken(world, seat, centre) &&
            is_firm(world, middle, centre)) {
            best = offset;
            best_m = glms_vec3_norm(offset);
        }
    }
    return (Pose){spawn.orientation, glms_vec3_add(spawn.position, best)};
}

static float safety_m(const World *world, int seat, vec3s ground) {
    vec3s centre = v3_along(ground, v3(0, 0, 1), POD_HOVER_M);
    float least_m = safe_m;
    for (int other = 0; other < world->setup.seat_count; other++) {
        const Entity *entity = &world->state.entities[other];
        bool mate = other == seat || (team_of(world, seat) && team_of(world, other) == team_of(world, seat));
        float away_m = glms_vec3_distance(centre, entity->body.position);
        if (!mate && entity->type == ENTITY_CAR && entity->car.pod.dead_ticks <= POD_MOVED_TICKS &&
            away_m < least_m) {
            bool hidden = court_blocks(world, entity->car.pod.frequency, entity->body.position, centre);
            least_m = fminf(least_m, away_m + (hidden ? hidden_m : 0));
        }
    }
    return is_taken(world, seat, centre) ? least_m - safe_m : least_m;
}

// The search starts anywhere, so that nobody can tell which of the safe ones it will be.
static Pose safest_spawn(const World *world, int seat) {
    const Court *court = world->level->court;
    Random random = random_stream(
        world->level->track.terrain_seed + (uint32_t)world->state.tick * MAX_SEATS + seat, "spawn");
    int first = random_below(&random, court->spawn_count);
    Pose best = court->spawns[first];
    float best_m = -INFINITY;
    for (int i = 0; i < court->spawn_count && best_m < safe_m; i++) {
        Pose spawn = court->spawns[(first + i) % court->spawn_count];
        float spawn_m = safety_m(world, seat, spawn.position);
        if (spawn_m > best_m) {
            best = spawn;
            best_m = spawn_m;
        }
    }
    return free_spot(world, seat, best);
}

static void start(World *world) {
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        Pod *pod = &world->state.entities[seat].car.pod;
        pod->team = team_of(world, seat);
        pod->frequency = frequency_shifted(FREQUENCY_RED, seat, world_ring(world));
        pod->protected_ticks = POD_PROTECTED_TICKS;
    }
}

// `killer` is -1 for a fall that was nobody's doing.
static void knock_out(World *world, int seat, int killer, bool fell) {
    Entity *entity = &world->state.entities[seat];
    entity->car.pod.health = entity->car.pod.protected_ticks = 0;
    entity->car.pod.dead_ticks = POD_DEAD_TICKS;
    entity->car.pod.course = (PodCourse){0};
    entity->body.velocity = glms_vec3_zero();
    Tagger *tagger = tagger_of(world, seat);
    tagger->deaths++;
    tagger->attacker = killer + 1;
    tagger->shots_told = tagger->shots;
    if (killer >= 0) {
        tagger_of(world, killer)->score++;
    }
    Frequency by = fell ? FREQUENCY_WHITE : world->state.entities[killer].car.pod.frequency;
    world_emit(world, (Event){EVENT_KILL, killer >= 0 ? killer : seat, seat, by, .combo = fell,
                              .position = entity->body.position});
}

static void hit(World *world, const Event *shot) {
    Pod *pod = &world->state.entities[shot->other].car.pod;
    if (pod->protected_ticks > 0 || !pod_is_alive(pod)) {
        return;
    }
    pod->health = max_int(pod->health - DAMAGE, 0);
    tagger_of(world, shot->seat)->hits++;
    tagger_of(world, shot->other)->attacker = shot->seat + 1;
    tagger_of(world, shot->other)->attacked_tick = world->state.tick;
    world_emit(world, (Event){EVENT_HIT, shot->seat, shot->other, pod->health, .position = shot->position,
                              .end = shot->end});
    if (pod->health == 0) {
        knock_out(world, shot->other, shot->seat, false);
    }
}

// Fires it again. A client's can strike only the pod that was in its sights, and only if that is believable.
static void judge(World *world, Event *shot) {
    Entity *entities = world->state.entities, *shooter = &entities[shot->seat];
    Target targets[MAX_SEATS] = {0};
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        if (shot->lag_ticks == 0) {
            targets[seat] = pod_trail_before(&entities[seat]);
        } else if (seat == shot->sighted - 1) {
            targets[seat] = pod_trail_recall(&tagger_of(world, seat)->trail, &entities[seat],
                                             world->state.tick, shot, pod_aim(shooter));
        }
    }
    *shot = laser_trace(world, shot->seat, shot->position, pod_aim(shooter), targets);
    shooter->car.pod.struck = shot->other + 1;
    tagger_of(world, shot->seat)->shots++;
}

// All are judged before any takes effect, so that a low seat has no advantage.
static void settle_shots(World *world) {
    Event *events = world->events.items;
    int count = world->events.count;
    for (int i = 0; i < count; i++) {
        if (events[i].type == EVENT_SHOT) {
            judge(world, &events[i]);
        }
    }
    for (int i = 0; i < count; i++) {
        const Event *shot = &events[(i + world->state.tick) % count];
        if (shot->type == EVENT_SHOT && shot->other >= 0) {
            hit(world, shot);
        }
    }
}

// Whatever is above a court comes down again.
static bool has_fallen_out(const Court *court, vec3s at) {
    return at.z < court->low.z || at.x < court->low.x || at.x > court->high.x || at.y < court->low.y ||
           at.y > court->high.y;
}

static void look_after(World *world, int seat) {
    Entity *entity = &world->state.entities[seat];
    Tagger *tagger = tagger_of(world, seat);
    bool lost = has_fallen_out(world->level->court, entity->body.position) ||
                entity->car.stranded_ticks >= POD_GIVE_UP_TICKS;
    if (pod_is_alive(&entity->car.pod) && lost) {
        bool blamed = world->state.tick - tagger->attacked_tick <= BLAME_TICKS;
        knock_out(world, seat, blamed ? tagger->attacker - 1 : -1, true);
    } else if (entity->car.pod.dead_ticks == POD_MOVED_TICKS) {
        pod_place(world, seat, safest_spawn(world, seat));
        tagger->attacker = 0;
    }
    pod_trail_follow(&tagger->trail, entity, world->state.tick);
}

static void tick(World *world) {
    settle_shots(world);
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        look_after(world, seat);
    }
    int limit = twist_value(&world->setup.twists, TWIST_SCORE_LIMIT);
    bool over = world->state.tick >= length_ticks(world);
    for (int seat = 0; seat < world->setup.seat_count && limit > 0; seat++) {
        over = over || side_score(world, seat) >= limit;
    }
    if (over) {
        world_end_round(world);
    }
}

static void end(World *world) {
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        tagger_of(world, seat)->shots_told = tagger_of(world, seat)->shots;
    }
}

static bool is_ahead(const World *world, int seat, int other) {
    const Tagger *a = tagger_of(world, seat), *b = tagger_of(world, other);
    if (team_of(world, seat) != team_of(world, other) &&
        side_score(world, seat) != side_score(world, other)) {
        return side_score(world, seat) > side_score(world, other);
    }
    if (a->score != b->score) {
        return a->score > b->score;
    }
    if (a->deaths != b->deaths) {
        return a->deaths < b->deaths;
    }
    return a->hits != b->hits ? a->hits > b->hits : seat < other;
}

static int place_of(const World *world, int seat) {
    int place = 1;
    for (int other = 0; other < world->setup.seat_count; other++) {
        place += is_ahead(world, other, seat);
    }
    return place;
}

static void standings(const World *world, Standing rows[MAX_SEATS]) {
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        const Tagger *tagger = tagger_of(world, seat);
        int team = team_of(world, seat);
        rows[place_of(world, seat) - 1] =
            (Standing){seat, world->state.over, world_clock_ms(world), .score = tagger->score,
                       .tallies = {tagger->hits, tagger->deaths, tagger->shots_told, team,
                                   team ? side_score(world, seat) : 0}};
    }
}

static HudValues hud(const World *world, int seat) {
    const Tagger *tagger = tagger_of(world, seat);
    HudValues values = {
        .place = place_of(world, seat),
        .places = world->setup.seat_count,
        .lap = 1,
        .laps = 1,
        .race_ms = world_clock_ms(world),
        .finished = world->state.over,
        .score = tagger->score,
        .tally = tagger->hits,
        .left_ms = max_int(ticks_to_ms(length_ticks(world)) - world_clock_ms(world), 0),
        .tag = {.deaths = tagger->deaths,
                .attacker = clamp_int(tagger->attacker, 0, world->setup.seat_count)},
    };
    for (int first = 0; first < min_int(TEAM_COUNT, world->setup.seat_count) && team_of(world, seat);
         first++) {
        values.tag.team_scores[first] = side_score(world, first);
    }
    return values;
}

static BotGoal bot_goal(const World *world, int seat) {
    (void)world;
    (void)seat;
    return (BotGoal){.pace = 1};
}

const Mode tag_mode = {
    .title = "Frequency tag",
    .blurb = "Laser tag in hover pods. Shift colour to strike, or to slip away.",
    .usual_seats = 8,
    .one_run = true,
    .car_classes = 1 << CAR_CLASS_POD,
    .usual_seconds = USUAL_S,
    .needs_court = true,
    .twists = 1 << TWIST_FREQUENCIES | 1 << TWIST_TEAMS | 1 << TWIST_SCORE_LIMIT,
    .tallies = tallies,
    .tally_count = TALLY_COUNT,
    .hud_parts = HUD_PLACES | HUD_VISOR,
    .result = {"TAGS", FIGURE_SCORE},
    .detail = {"HITS", FIGURE_TALLY},
    .generate = court_generate,
    .seat_fields = {tagger_fields, COUNT_OF(tagger_fields)},
    .start_pose = safest_spawn,
    .start = start,
    .tick = tick,
    .end = end,
    .standings = standings,
    .bot_goal = bot_goal,
    .hud = hud,
};

#include "bot/hunter.h"

enum {
    STUNG_TICKS = TICK_HZ, // for which a hit is fresh
    GRUDGE_TICKS = 3 * TICK_HZ,
    FLIGHT_TICKS = 3 * TICK_HZ,
    RECHASE_TICKS = TICK_HZ,
    SWEEP_TICKS = 200,
    LONELY_TICKS = 9 * TICK_HZ,
    CALL_TICKS = 3 * TICK_HZ,
    LURK_TICKS = 5 * TICK_HZ,
    PERCH_TICKS = 25 * TICK_HZ,
};

static const float closest_range_m = 9, furthest_range_m = 17;
// From further off than this it comes nearer as it fires.
static const float dodging_m = 28;
// In choosing a target, each of these counts as that much distance.
static const float unseen_m = 35, out_of_tune_m = 12, protected_m = 40, loyalty_m = 12, grudge_m = 25;
static const float perch_chance = 0.6f; // after a life in which it hit somebody, unless it is in a duel
static const float lurk_chance = 0.35f;
static const float sweep_rad = 0.7f;

Hunter hunter_create(HuntingGround *ground, const World *world, int seat, Skill skill) {
    Hunter hunter = {
        .ground = ground,
        .talent = &talents[skill],
        .seat = seat,
        .random = random_stream(world->level->track.terrain_seed * MAX_SEATS + (uint32_t)seat, "hunter"),
        .due_tick = INT32_MIN,
    };
    hunter.range_m = random_range(&hunter.random, closest_range_m, furthest_range_m);
    return hunter;
}

static Situation situation_of(Hunter *hunter, const World *world) {
    HuntingGround *ground = hunter->ground;
    if (!ground->search) {
        ground->graph = nav_graph_build(world->level->court, world_ring(world), ground->arena);
        ground->search = nav_search_create(&ground->graph, ground->arena);
    }
    const Entity *entity = &world->state.entities[hunter->seat];
    Frequency frequency = entity->car.pod.frequency;
    if (frequency != hunter->frequency) {
        hunter->frequency = frequency;
        hunter->settled_tick = world->state.tick + hunter->talent->dwell_ticks;
    }
    return (Situation){
        .world = world,
        .graph = &ground->graph,
        .search = ground->search,
        .talent = hunter->talent,
        .random = &hunter->random,
        .pod = &entity->car.pod,
        .seat = hunter->seat,
        .tick = world->state.tick,
        .frequency = frequency,
        .eye = entity->body.position,
        .feet = floor_under(entity->body.position),
        .velocity = entity->body.velocity,
        .may_shift = world->state.tick >= hunter->settled_tick,
    };
}

static void wake(Hunter *hunter, const Situation *now) {
    senses_start(&hunter->senses, now);
    hunter->aim = aim_start(now);
    hunter->legs = (Legs){0};
    hunter->tactic = TACTIC_ROAM;
    hunter->target = -1;
    hunter->brave_tick = now->tick;
    hunter->call_tick = now->tick + LONELY_TICKS;
    bool perches =
        hunter->has_struck && now->world->setup.seat_count > 2 && random_chance(now->random, perch_chance);
    hunter->has_struck = false;
    hunter->perch_tick = perches ? now->tick + PERCH_TICKS : 0;
}

static bool was_hit_within(const Hunter *hunter, const Situation *now, int ticks) {
    return hunter->senses.attacker >= 0 && now->tick - hunter->senses.hit_tick < ticks;
}

static bool is_perching(const Hunter *hunter, const Situation *now) {
    return now->tick < hunter->perch_tick && !was_hit_within(hunter, now, STUNG_TICKS);
}

static int choose_target(const Hunter *hunter, const Situation *now) {
    int best = -1;
    float best_m = INFINITY;
    for (int seat = 0; seat < now->world->setup.seat_count; seat++) {
        const Contact *contact = &hunter->senses.contacts[seat];
        if (!contact->known || (!contact->in_sight && is_perching(hunter, now))) {
            continue;
        }
        bool attacking = seat == hunter->senses.attacker && was_hit_within(hunter, now, GRUDGE_TICKS);
        float cost_m = glms_vec3_distance(now->eye, contact->latest.position) +
                       unseen_m * !(contact->in_sight || attacking) +
                       out_of_tune_m * (contact->frequency != now->frequency) +
                       protected_m * contact->is_protected - loyalty_m * (seat == hunter->target) -
                       grudge_m * attacking;
        if (cost_m < best_m) {
            best = seat;
            best_m = cost_m;
        }
    }
    return best;
}

static void take_up(Hunter *hunter, const Situation *now, Tactic tactic) {
    hunter->tactic = tactic;
    hunter->tactic_tick = now->tick;
}

// Best is one that drops it through the floor, and then one that puts a wall in the line of fire. It is the
// hunter's own if there is none.
static Frequency way_out(const Situation *now, const Contact *threat) {
    int ring = now->graph->ring, best_worth = 0;
    Frequency best = now->frequency;
    if (threat->frequency != now->frequency || !now->may_shift || ring == 0) {
        return best;
    }
    int first = random_below(now->random, ring - 1);
    for (int i = 0; i < ring - 1; i++) {
        Frequency other = frequency_shifted(now->frequency, 1 + (first + i) % (ring - 1), ring);
        int worth = legs_can_sink(now, other) ? 3 : 0;
        if (legs_can_stand(now, other)) {
            worth = 1 + court_blocks(now->world, other, threat->latest.position, now->eye);
        }
        if (worth > best_worth) {
            best = other;
            best_worth = worth;
        }
    }
    return best;
}

static void flee(Hunter *hunter, const Situation *now) {
    const Contact *threat = &hunter->senses.contacts[hunter->target];
    hunter->wanted = way_out(now, threat);
    legs_go(&hunter->legs, place_to_hide(now, threat, hunter->wanted), band_of(threat->frequency));
}

static bool should_flee(const Hunter *hunter, const Situation *now) {
    bool hurt = now->pod->health <= now->talent->wary_health && was_hit_within(hunter, now, STUNG_TICKS);
    return hunter->target >= 0 && (now->pod->overheated || (hurt && now->tick >= hunter->brave_tick));
}

// It shifts as soon as it may, if it could not at first; but once away, it does not do so again.
static void keep_fleeing(Hunter *hunter, const Situation *now) {
    bool has_shifted = hunter->settled_tick - now->talent->dwell_ticks >= hunter->tactic_tick;
    if (hunter->target >= 0 && !has_shifted &&
        way_out(now, &hunter->senses.contacts[hunter->target]) != now->frequency) {
        flee(hunter, now);
    }
}

static bool has_taken_in(const Situation *now, int32_t since_tick) {
    return now->tick - since_tick >= now->talent->reaction_ticks;
}

// Two that see each other at once must not just swap frequencies, so each hesitates by chance.
static void tune_in(Hunter *hunter, const Situation *now, const Contact *target) {
    const float resolve = 0.4f;
    if (now->may_shift && has_taken_in(now, target->tuned_tick) && random_chance(now->random, resolve)) {
        hunter->wanted = target->frequency;
    }
}

static bool could_hit(const Situation *now, const Contact *target) {
    return target->in_sight &&
           (target->frequency == now->frequency ||
            (legs_can_stand(now, target->frequency) &&
             !court_blocks(now->world, target->frequency, now->eye, target->latest.position)));
}

static void hunt(Hunter *hunter, const Situation *now) {
    Contact *target = &hunter->senses.contacts[hunter->target];
    bool fighting = could_hit(now, target);
    if (fighting && target->frequency != now->frequency && !target->is_protected) {
        tune_in(hunter, now, target);
    }
    if (is_perching(hunter, now)) {
        // It takes the shots that offer themselves, on its way.
        hunter->tactic = TACTIC_FIGHT;
        hunter->target = fighting ? hunter->target : -1;
        return;
    }
    bool closing = !fighting || glms_vec3_distance(now->eye, target->latest.position) > dodging_m;
    bool was_after_it = hunter->tactic == TACTIC_CHASE || hunter->tactic == TACTIC_FIGHT;
    bool has_news = target->latest.tick > hunter->tactic_tick;
    if (closing && (!was_after_it ||
                    (has_news && (!hunter->legs.going || now->tick - hunter->tactic_tick > RECHASE_TICKS)))) {
        legs_go(&hunter->legs, place_to_seek(now, target), 0);
        hunter->tactic_tick = now->tick;
    } else if (!closing) {
        hunter->legs.going = false;
    }
    hunter->tactic = fighting ? TACTIC_FIGHT : TACTIC_CHASE;
    // The trail has gone cold, or leads where it cannot follow.
    target->known = fighting || hunter->legs.going;
}

static void decide(Hunter *hunter, const Situation *now) {
    rounds_note(&hunter->rounds, now);
    hunter->target = choose_target(hunter, now);
    if (hunter->tactic == TACTIC_FLEE &&
        (now->tick - hunter->tactic_tick < FLIGHT_TICKS || now->pod->overheated)) {
        keep_fleeing(hunter, now);
        return;
    }
    if (should_flee(hunter, now)) {
        take_up(hunter, now, TACTIC_FLEE);
        hunter->brave_tick = now->tick + now->talent->escape_ticks;
        flee(hunter, now);
        return;
    }
    if (hunter->target >= 0) {
        hunt(hunter, now);
    }
    if (hunter->target < 0 || !hunter->senses.contacts[hunter->target].known) {
        hunter->target = -1;
        take_up(hunter, now, TACTIC_ROAM);
        if (!hunter->legs.going) {
            legs_go(&hunter->legs, place_to_roam(&hunter->rounds, now, is_perching(hunter, now)), 0);
        }
    }
}

static Stride move(Hunter *hunter, const Situation *now) {
    if (hunter->wanted != FREQUENCY_WHITE && hunter->wanted != now->frequency) {
        // Whatever way it had in mind was for the old frequency.
        hunter->legs.path.count = 0;
        return (Stride){glms_vec2_scale(v3_xy(now->velocity), 1 / POD_SPEED_MPS), hunter->wanted};
    }
    const Contact *target = hunter->target >= 0 ? &hunter->senses.contacts[hunter->target] : NULL;
    if (hunter->tactic == TACTIC_CHASE && now->tick < hunter->lurk_tick && target && !target->in_sight) {
        return (Stride){0};
    }
    bool exposed =
        target && target->in_sight && (hunter->tactic == TACTIC_FIGHT || hunter->tactic == TACTIC_FLEE);
    if (hunter->legs.going || !exposed) {
        Stride stride = legs_follow(&hunter->legs, now);
        // It does not give up a shot for a short cut.
        if (hunter->tactic != TACTIC_FIGHT || stride.frequency == FREQUENCY_WHITE || !target) {
            return stride;
        }
    }
    return legs_dodge(&hunter->legs, now, target->latest.position,
                      hunter->tactic == TACTIC_FLEE ? dodging_m : hunter->range_m);
}

// Returns whether it has a shot. With nobody to watch, it looks from side to side of where it is going.
static bool look(Hunter *hunter, const Situation *now, vec2s wish) {
    if (hunter->target >= 0) {
        const Contact *target = &hunter->senses.contacts[hunter->target];
        bool is_fresh = now->tick - target->latest.tick < STUNG_TICKS || !hunter->legs.going;
        if (is_fresh) {
            return aim_track(&hunter->aim, now, target) && target->in_sight && !target->is_protected &&
                   target->frequency == now->frequency && has_taken_in(now, target->noticed_tick);
        }
    }
    float ahead_rad = glms_vec2_norm2(wish) > 0 ? portable_atan2(wish.y, wish.x) : hunter->aim.yaw_rad;
    float phase = (float)(now->tick % SWEEP_TICKS) / SWEEP_TICKS * TAU + now->seat;
    aim_look(&hunter->aim, now, ahead_rad + sweep_rad * portable_sin(phase), 0);
    return false;
}

// In a large court with few in it, a shot at nothing brings them together. Sometimes it then waits, or two
// could follow each other round and round.
static bool calls_out(Hunter *hunter, const Situation *now) {
    bool calls = hunter->tactic != TACTIC_FLEE && now->tick >= hunter->call_tick;
    if (calls) {
        hunter->call_tick = now->tick + CALL_TICKS;
        if (now->tick > hunter->lurk_tick + CALL_TICKS && random_chance(now->random, lurk_chance)) {
            hunter->lurk_tick = now->tick + LURK_TICKS;
        }
    } else if (hunter->tactic == TACTIC_FIGHT || is_perching(hunter, now)) {
        hunter->call_tick = now->tick + LONELY_TICKS;
    }
    return calls;
}

static Command command_of(const Aim *aim, Stride stride) {
    vec2s ahead = v2(portable_cos(aim->yaw_rad), portable_sin(aim->yaw_rad));
    float forwards = glms_vec2_dot(ahead, stride.wish);
    return (Command){
        .throttle = command_axis(fmaxf(forwards, 0)),
        .brake = command_axis(fmaxf(-forwards, 0)),
        .strafe = command_axis(glms_vec2_cross(ahead, stride.wish)),
        .aim_yaw = command_angle(aim->yaw_rad),
        .aim_pitch = command_angle(aim->pitch_rad),
        .frequency = (uint8_t)stride.frequency,
    };
}

Command hunter_drive(Hunter *hunter, const World *world) {
    const Entity *entity = &world->state.entities[hunter->seat];
    if (world->state.over) {
        return command_of(&(Aim){.yaw_rad = pod_yaw_rad(entity), .pitch_rad = entity->car.pod.pitch_rad},
                          (Stride){0});
    }
    Situation now = situation_of(hunter, world);
    if (!pod_takes_aim(&world->state, hunter->seat)) {
        return (Command){0};
    }
    if (now.tick != hunter->due_tick) {
        wake(hunter, &now);
    }
    hunter->due_tick = now.tick + 1;
    hunter->wanted = FREQUENCY_WHITE;
    hunter->has_struck |= now.pod->struck > 0;
    senses_listen(&hunter->senses, &now);
    if ((now.tick + now.seat) % now.talent->glance_ticks == 0) {
        senses_look(&hunter->senses, &now);
        decide(hunter, &now);
    }
    Stride stride = move(hunter, &now);
    stride.frequency = now.may_shift ? stride.frequency : FREQUENCY_WHITE;
    bool has_shot = look(hunter, &now, stride.wish) && stride.frequency == FREQUENCY_WHITE;
    Command command = command_of(&hunter->aim, stride);
    command.buttons = aim_trigger(&hunter->aim, &now, calls_out(hunter, &now) || has_shot) ? BUTTON_FIRE : 0;
    return command;
}

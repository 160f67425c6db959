// What each type of entity does. The world, the wire, prediction and smoothing know a type only by its row in
// this table and in entity_fields, so a new type is those two rows and its own file. Any function may be
// null.
#pragma once

#include "sim/world.h"

// What a vehicle hits loose things with: a box in its own axes.
typedef struct {
    vec3s low, high;
    float mass_kg;
} Bulk;

// The entities that have bulk, as a tick begins.
typedef struct {
    int count;
    struct Striker {
        int index;
        Bulk bulk;
        vec3s position;
        float reach_m; // it touches nothing further than this from there, in this tick
    } items[MAX_ENTITIES];
} Strikers;

typedef struct {
    bool seated; // it is found in seats, and nowhere else
    // Every client moves it too, on from the server's latest word, so it reacts at once to what the player
    // does. Of the other types a client moves only its own seats' entities, and dead reckons the rest.
    bool foreseen;
    // Unless this is 0, a client hears of it only within this far of a car that it watches, and then forgets
    // it.
    float sent_within_m;

    // A step, in order. This is for a type whose entities move as one system, and push cars by themselves. A
    // client has only the pushing, between the cars that it drives and the entities where it reckons they
    // are.
    void (*move_all)(World *world);
    void (*meet_driven)(World *world, Seats driven);
    // This is for what moves itself, without a body in the physics world.
    void (*move)(World *world, int index, const Strikers *strikers);
    // These are for what has one, whose number there is its index. Outside the seats the command is
    // World.orders', and the bodies are added by the mode's `start`, which clients run too.
    void (*before_physics)(World *world, int index, Command command);
    void (*apply_forces)(World *world, int index, Body *body, const WheelContact wheels[PHYSICS_WHEELS]);
    void (*after_physics)(World *world, int index);
    // How that body meets a client's own while it is dead reckoned.
    BodyPresence (*stand_in)(const Entity *entity);
    unsigned (*mask)(const World *world, int index);
    Bulk (*bulk)(const World *world, int index);

    // A count that changes when it is put somewhere else, or another takes its index.
    int32_t (*jumps)(const Entity *entity);
    // It stays as it is until something disturbs it, and once clients have it they are sent no more.
    bool (*rests)(const Entity *entity);
    // Whether onlookers who were last sent `sent` must hear of `now`, however well they have its position.
    bool (*looks_different)(const Entity *sent, const Entity *now);
    // Whether fields that came over the network are safe to use.
    bool (*is_valid)(const Entity *entity, const Level *level);
    // Works out from its position what onlookers are not sent and follow_ground needs.
    void (*locate)(Entity *entity, const Level *level);
    // Carries it on by itself, and returns true, if it does not move along circles as a car does.
    bool (*reckon)(Entity *entity, const Level *level, float elapsed_s);
    // Dead reckoning has carried it on from `start`, whatever the ground does. This gives it its height, and
    // its orientation after turning by `turn_rad`.
    void (*follow_ground)(Entity *entity, const Entity *start, const Level *level, float turn_rad,
                          float elapsed_s);
} Behaviour;

extern const Behaviour *const behaviours[ENTITY_TYPE_COUNT];

static inline const Behaviour *behaviour_of(const Entity *entity) {
    return behaviours[entity->type];
}

static inline bool entity_rests(const Entity *entity) {
    return behaviour_of(entity)->rests && behaviour_of(entity)->rests(entity);
}

// The `rests` of a type that never moves.
bool always_rests(const Entity *entity);

// Whether `after` is `before` a little later, so that a picture may go smoothly from one to the other.
static inline bool entity_continues(const Entity *before, const Entity *after) {
    const Behaviour *behaviour = behaviour_of(after);
    return before->type == after->type &&
           (!behaviour->jumps || behaviour->jumps(before) == behaviour->jumps(after));
}

// Anticlockwise, seen from above.
vec3s turned_about_z(vec3s vector, float angle_rad);

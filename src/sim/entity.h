// The things in a world: plain data, described field by field in entity.c. Every field is a float or an
// int32_t, so a yes or no is an int32_t too.
#pragma once

#include "level/frequency.h"
#include "level/nav.h"
#include "level/short_cuts.h"
#include "physics/physics.h"
#include "sim/car_spec.h"
#include "sim/fields.h"
#include "sim/item_state.h"
#include "sim/traffic_lanes.h"

typedef enum {
    ENTITY_NONE,
    ENTITY_CAR,
    ENTITY_OBSTACLE,
    ENTITY_TRAFFIC,
    ENTITY_BOX,
    ENTITY_SLICK,
    ENTITY_PULSE,
    ENTITY_SHORT_CUT,
    ENTITY_CHASER,
    ENTITY_TYPE_COUNT
} EntityType;

typedef struct {
    float spin_radps; // positive rolls forward
    float travel_m;   // see car_spec_hub
    float slip;       // 0 while it grips, 1 in a full slide
    int32_t grounded;
    int32_t surface; // a Surface
} Wheel;

// What a pursuit's chaser has that other cars do not.
typedef struct {
    int32_t quarry;     // the seat that it hunts
    int32_t rank;       // among those that hunt that seat, from 0
    int32_t out;        // on an open road it must wait for room behind its quarry
    int32_t lost_ticks; // for which it has been far away
} Chase;

// What onlookers need to carry a pod on.
typedef struct {
    vec2s wish_mps; // the velocity that it is making for
    float drop_m;   // how far it has to fall; 0 while it hovers
    float room_m;   // before it meets a wall
} PodCourse;

enum { TEAM_COUNT = 2 };

// See sim/pod.h. All zero in any other car. Onlookers are sent all but `blocked` and the two timers after it.
typedef struct {
    int32_t frequency; // a Frequency
    int32_t team;      // from 1; 0 where there are none
    int32_t health;
    int32_t dead_ticks, protected_ticks;  // left
    float pitch_rad;                      // of its aim; positive is up
    float heat;                           // 0 to 1
    int32_t overheated;                   // and cannot fire until it is cold
    int32_t shots;                        // counts round and round
    int32_t struck;                       // the seat that the latest ended on, plus 1
    int32_t blocked;                      // a shift is waiting for it to come out of something
    int32_t cooldown_ticks, reload_ticks; // until it can shift, and fire
    PodCourse course;
} Pod;

typedef struct {
    float steer;           // the driver's eased steering, -1 to 1
    float assist_rad;      // the drift assist's counter-steer
    float drift;           // 1 in a slide that the driver means, where the aids let the tail hang out
    float steer_rad;       // of the front wheels; positive is left
    float throttle, brake; // 0 to 1, as they act: the pedals swap in reverse
    float rpm;
    int32_t handbrake;
    int32_t gear;        // -1 is reverse, 1 is first
    int32_t shift_ticks; // left in a gear change
    int32_t nav_cell;    // where it is, as in a NavPoint
    float distance_m, offset_m;
    float reset_m; // how far along the road it was when it was last on it
    int32_t stranded_ticks;
    int32_t ghost_ticks; // after a reset it passes through other cars for a while
    int32_t resets;      // a change means that the car has jumped to a new place
    int32_t shifts;      // with manual gears, 1 more than the Command's count that it has followed; else 0
    int32_t traction_control_off, abs_off;
    float aligning; // how the front tyres pull at the steering wheel, -1 to 1; positive is to the left
    Wheel wheels[WHEEL_COUNT];
    CarItems items;
    Pod pod;
    Chase chase;
} Car;

// A cone, a barrel or a stack of tyres. Its origin is its centre of mass, and it is round about its own z.
typedef struct {
    int32_t kind;         // an ObstacleKind
    int32_t moving_ticks; // since it was last struck; 0 while it is asleep, and does not change at all
    int32_t still_ticks;  // for which it has hardly moved
} Loose;

typedef enum { TRAFFIC_IN_LANE, TRAFFIC_SLIDING, TRAFFIC_RETURNING, TRAFFIC_BACKING } TrafficState;
enum { TRAFFIC_BRAKING = 1 << 0, TRAFFIC_LEFT = 1 << 1, TRAFFIC_RIGHT = 1 << 2, TRAFFIC_HORN = 1 << 3 };

// A vehicle of a city's traffic. Onlookers know only its body and the first three of these.
typedef struct {
    int32_t kind;  // a TrafficKind
    int32_t lamps; // and the horn
    int32_t trips; // a change means that it has started afresh somewhere else
    int32_t state; // a TrafficState
    int32_t state_ticks;
    int32_t waited_ticks; // since it was last under way in a lane
    Journey journey;
    vec2s forward;
    vec2s grade; // of the ground, when it last looked
    float speed_mps, acceleration_mps2;
    // It has leave to go `free_m` further, to the end of `bound_lane`, and its tail will be clear of the
    // junctions on the way from `from_lane` after `crossing_m`.
    int32_t from_lane, bound_lane;
    float free_m, crossing_m;
    float shift_m, slope;          // to the left of its lane, and more for each metre that it goes
    float pass_shift_m, passing_m; // the shift that takes it round something, and for how much further
} Motorist;

typedef struct {
    Body body;
    int32_t type; // an EntityType
    union {
        Car car;
        Loose obstacle;
        Motorist traffic;
        ItemBox box;
        Slick slick;
        Pulse pulse;
        ShortCut short_cut;
    };
} Entity;

static inline bool entity_is_car(const Entity *entity) {
    return entity->type == ENTITY_CAR || entity->type == ENTITY_CHASER;
}

static inline int car_wheels_down(const Car *car) {
    int count = 0;
    for (int i = 0; i < WHEEL_COUNT; i++) {
        count += car->wheels[i].grounded;
    }
    return count;
}

static inline void car_note_place(Car *car, NavPoint place) {
    car->nav_cell = place.cell;
    car->distance_m = place.distance_m;
    car->offset_m = place.offset_m;
}

// Offsets are from the start of an Entity, and each table begins with the type.
extern const FieldTable entity_fields[ENTITY_TYPE_COUNT];

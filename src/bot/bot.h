// A driver: the world's state in, a player's command out.
#pragma once

#include "bot/cab.h"
#include "bot/hunter.h"
#include "bot/route.h"
#include "sim/world.h"

typedef struct {
    const Route *route; // borrowed
    int seat;
    float pace;    // its share of the route's speed, so that no two bots are quite alike
    float shift_m; // from the racing line, to get round other cars
    int stuck_ticks, backing_ticks;
    float furthest_m; // along the road
    int lost_ticks;   // since it last got further
    CabDriver cab;    // for when the mode gives it a place to go to
    Hunter hunter;    // all that a pod uses
} Bot;

Bot bot_create(const World *world, int seat, const Route *route);
// For a seat that has a pod. It borrows the ground.
Bot bot_create_hunter(const World *world, int seat, HuntingGround *ground);
// Call once for each tick.
Command bot_drive(Bot *bot, const World *world);

// How a bot is to follow the road.
typedef struct {
    float pace, most_mps; // its share of the route's speed, and a limit
    bool has_lane;        // it keeps `lane_m` to the left of the centre line, and not to the racing line
    float lane_m;
} Urge;

// In place of bot_drive, for a driver with plans of its own.
Command bot_follow_road(Bot *bot, const World *world, Urge urge);
// Brakes to a stop, and stays there.
Command bot_halt(const Entity *entity);

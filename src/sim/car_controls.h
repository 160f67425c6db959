// From a driver's command to the car's steering, pedals, gear and revs.
#pragma once

#include "sim/command.h"
#include "sim/entity.h"
#include "sim/setup.h"

// On the grid the engine revs, but the car is held.
void car_controls_apply(Entity *entity, const CarSpec *spec, Command command, bool on_grid);
// Parts of that, for any class. Near a standstill the brake engages reverse, and the throttle first gear.
void car_choose_direction(Car *car, Command command, float forward_mps);
void car_press_pedals(Car *car, Command command, bool swapped);

// The engine's push at the treads of all driven wheels together; negative in reverse and off the throttle.
float car_drive_force_n(const Car *car, const CarSpec *spec);

// The wheel angle that full steering gives: just what the front tyres can use at that speed.
float car_steer_limit_rad(const CarSpec *spec, float speed_mps);
// The acceleration that the tyres can give on level, dry tarmac, downforce included.
float car_grip_mps2(const CarSpec *spec, float speed_mps);
// As a share of its grip on dry tarmac.
float car_surface_grip(const CarSpec *spec, Surface surface, Weather weather);
// How much of a slide is only the way that it takes a bend.
float car_usual_slide_rad(const CarSpec *spec);
// How far the car's travel points to the left of its nose; 0 when it is slow or reversing.
float car_slide_rad(const Body *body);

// A chassis on four raycast springs.
#include "physics/world.hpp"

namespace {

// Rays start this far above the hub, inside the chassis, so that a hard landing cannot bury their start.
constexpr float ray_lead_m = 0.45F;
// With less compression than this on every spring, the chassis is clear of the ground.
constexpr float riding_travel_m = 0.1F;
// Past this compression the spring pushes no harder, and the chassis takes the blow without a bounce.
constexpr float bump_travel_m = 0.25F;
constexpr float max_spring_g = 5;

// A sphere is swept ahead of a chassis that moves further than this in a step. Without it, most falls at
// 70 m/s pass through the ground.
constexpr float sweep_from_m = 0.15F;
constexpr float sweep_radius_m = 0.3F;
// A riding chassis that is slower than these cannot get its middle past a wall in one step, and needs no
// sweep.
constexpr float unswept_forward_mps = 55;
constexpr float unswept_sideways_mps = 15;

std::unique_ptr<btConvexShape> shape_of(const PhysicsVehicle &description) {
    if (description.ball_radius_m > 0) {
        return std::make_unique<btSphereShape>(description.ball_radius_m);
    }
    return std::make_unique<btConvexHullShape>(description.hull->raw, description.hull_count, sizeof(vec3s));
}

btRigidBody::btRigidBodyConstructionInfo rigid_of(const PhysicsVehicle &description, btCollisionShape *hull) {
    btRigidBody::btRigidBodyConstructionInfo info(description.mass_kg, nullptr, hull,
                                                  to_bullet(description.inertia));
    bool ball = description.ball_radius_m > 0;
    info.m_friction = ball ? 0 : 0.4F;
    info.m_restitution = ball ? 0 : 0.35F;
    return info;
}

float load_n(const btWheelInfo &wheel) {
    return btMin(wheel.m_wheelsSuspensionForce, wheel.m_maxSuspensionForce);
}

} // namespace

Chassis::Chassis(const PhysicsVehicle &description)
    : shape(shape_of(description)), rigid(rigid_of(description, shape.get())) {
    rigid.setCcdSweptSphereRadius(sweep_radius_m);
    rigid.setUserIndex(ROLE_VEHICLE);
}

Vehicle::Vehicle(PhysicsWorld &owner, const PhysicsVehicle &description)
    : Chassis(description), btRaycastVehicle({}, &rigid, &owner.raycaster), world(owner),
      index(static_cast<int>(owner.numbered.size())), party(description.party) {
    rigid.setUserPointer(this);
    setCoordinateSystem(1, 2, 0);
    if (description.ball_radius_m > 0) {
        return;
    }

    // Bullet multiplies stiffness and damping by the chassis's mass.
    float radps = TAU * description.spring_hz;
    float sag_m = GRAVITY_MPS2 / square(radps);
    btVehicleTuning springs;
    springs.m_suspensionStiffness = square(radps) / PHYSICS_WHEELS;
    springs.m_suspensionCompression = 2 * description.damping_ratio * radps / PHYSICS_WHEELS;
    springs.m_suspensionDamping = springs.m_suspensionCompression;
    springs.m_maxSuspensionTravelCm = 100 * (sag_m + bump_travel_m);
    springs.m_maxSuspensionForce = max_spring_g * GRAVITY_MPS2 * description.mass_kg / PHYSICS_WHEELS;
    for (vec3s hub : description.hubs) {
        addWheel(to_bullet(hub) + btVector3(0, 0, ray_lead_m), {0, 0, -1}, {0, -1, 0}, ray_lead_m + sag_m,
                 description.wheel_radius_m, springs, hub.x > 0);
    }
}

Body Vehicle::body() const {
    btQuaternion q = rigid.getOrientation();
    return {{{q.x(), q.y(), q.z(), q.w()}},
            from_bullet(rigid.getCenterOfMassPosition()),
            from_bullet(rigid.getLinearVelocity()),
            from_bullet(rigid.getAngularVelocity()),
            {}};
}

// Bullet's, less the wheels' own poses, which are only for drawing.
void Vehicle::updateVehicle(btScalar dt_s) {
    for (int i = 0; i < PHYSICS_WHEELS; i++) {
        rayCast(getWheelInfo(i));
    }
    updateSuspension(dt_s);
    for (int i = 0; i < PHYSICS_WHEELS; i++) {
        const btWheelInfo::RaycastInfo &ray = getWheelInfo(i).m_raycastInfo;
        rigid.applyImpulse(ray.m_contactNormalWS * load_n(getWheelInfo(i)) * dt_s,
                           ray.m_contactPointWS - rigid.getCenterOfMassPosition());
    }
    updateFriction(dt_s);
}

void Vehicle::updateFriction(btScalar /*dt_s*/) {
    WheelContact contacts[PHYSICS_WHEELS];
    riding = true;
    for (int i = 0; i < PHYSICS_WHEELS; i++) {
        const btWheelInfo &wheel = getWheelInfo(i);
        const btWheelInfo::RaycastInfo &ray = wheel.m_raycastInfo;
        contacts[i] = {ray.m_isInContact, from_bullet(ray.m_contactPointWS),
                       from_bullet(ray.m_contactNormalWS), load_n(wheel),
                       ray_lead_m - ray.m_suspensionLength};
        riding = riding && ray.m_isInContact && contacts[i].travel_m < riding_travel_m;
    }
    Body moved = body();
    // A fast landing would be through the springs within this step.
    riding = riding && glms_vec3_dot(moved.velocity, contacts[0].normal) > -5;
    btVector3 local = rigid.getLinearVelocity() * rigid.getCenterOfMassTransform().getBasis();
    bool safe = riding && btFabs(local.x()) < unswept_forward_mps && btFabs(local.y()) < unswept_sideways_mps;
    rigid.setCcdMotionThreshold(safe ? 0 : sweep_from_m);
    world.tyres(world.tyre_context, index, &moved, contacts);
    rigid.setLinearVelocity(to_bullet(moved.velocity));
    rigid.setAngularVelocity(to_bullet(moved.spin));
}

void physics_add_vehicle(PhysicsWorld *world, const PhysicsVehicle *vehicle) {
    assert(vehicle->number == 0 || vehicle->number >= static_cast<int>(world->numbered.size()));
    world->numbered.resize(std::max<size_t>(world->numbered.size(), vehicle->number));
    world->vehicles.push_back(std::make_unique<Vehicle>(*world, *vehicle));
    world->dynamics.addRigidBody(&world->vehicles.back()->rigid, vehicle_group(PHYSICS_MEETS_ALL),
                                 vehicle_group(PHYSICS_MEETS_ALL) | scenery_group(PHYSICS_MEETS_ALL));
    world->numbered.push_back(world->vehicles.back().get());
    physics_set_body(world, world->vehicles.back()->index, nullptr, BODY_ABSENT);
}

void physics_set_body(PhysicsWorld *world, int index, const Body *body, BodyPresence presence) {
    Vehicle &vehicle = *world->numbered[index];
    vehicle.presence = presence;
    vehicle.rigid.forceActivationState(presence == BODY_ABSENT ? DISABLE_SIMULATION : DISABLE_DEACTIVATION);
    if (presence == BODY_ABSENT) {
        return;
    }
    vehicle.rigid.setGravity({0, 0, vehicle.is_driven() && !vehicle.is_ball() ? -GRAVITY_MPS2 : 0});
    const versors &q = body->orientation;
    // Velocities first: this call copies them, and it is the only one that also refreshes the inertia.
    vehicle.rigid.setLinearVelocity(to_bullet(body->velocity));
    vehicle.rigid.setAngularVelocity(to_bullet(body->spin));
    vehicle.rigid.setCenterOfMassTransform(
        btTransform(btQuaternion(q.x, q.y, q.z, q.w), to_bullet(body->position)));
}

Body physics_body(const PhysicsWorld *world, int index) {
    return world->numbered[index]->body();
}

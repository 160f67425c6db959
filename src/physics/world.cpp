// A world's life and its step.
#include "physics/world.hpp"

#include <mutex>

namespace {

std::mutex step_turn;

} // namespace

PhysicsWorld *physics_create(void) {
    std::lock_guard<std::mutex> turn(step_turn);
    auto *world = new PhysicsWorld;
    world->dynamics.setForceUpdateAllAabbs(false);
    // Otherwise the order of contacts depends on the order in which pairs first met.
    world->dynamics.getDispatchInfo().m_deterministicOverlappingPairs = true;
    // A body's box in the broadphase reaches this many half lengths ahead, and is searched round only when
    // left.
    world->broadphase.setVelocityPrediction(3);
    return world;
}

void physics_free(PhysicsWorld *world) {
    std::lock_guard<std::mutex> turn(step_turn);
    for (auto &vehicle : world->vehicles) {
        world->dynamics.removeRigidBody(&vehicle->rigid);
    }
    for (auto &piece : world->scenery) {
        world->broadphase.destroyProxy(piece->object.getBroadphaseHandle(), &world->dispatcher);
    }
    delete world;
}

void physics_set_contactless(PhysicsWorld *world, bool contactless) {
    world->contactless = contactless;
}

void physics_step(PhysicsWorld *world, float dt_s, TyreModel tyres, void *context) {
    std::lock_guard<std::mutex> turn(step_turn);
    // Contacts kept from the step before are state that a restored world would lack.
    for (int i = 0; i < world->dispatcher.getNumManifolds(); i++) {
        world->dispatcher.getManifoldByIndexInternal(i)->clearManifold();
    }
    // As one of Bullet's actions a vehicle would push after the move, and a parked car would end every
    // step with an upward velocity.
    world->tyres = tyres;
    world->tyre_context = context;
    for (auto &vehicle : world->vehicles) {
        if (vehicle->is_driven() && !vehicle->is_ball()) {
            vehicle->updateVehicle(dt_s);
        } else if (vehicle->presence == BODY_ABSENT) {
            // Otherwise the broadphase would move it in among the scenery and back, allocating each time.
            btBroadphaseProxy *proxy = vehicle->rigid.getBroadphaseHandle();
            world->broadphase.setAabb(proxy, proxy->m_aabbMin, proxy->m_aabbMax, &world->dispatcher);
        }
    }
    world->dynamics.stepSimulation(dt_s, 0);
    for (auto &vehicle : world->vehicles) {
        physics_set_body(world, vehicle->index, nullptr, BODY_ABSENT);
    }
}

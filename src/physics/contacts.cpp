// Which things collide, how their contacts are shaped, and what is reported of them.
#include "physics/world.hpp"

#include <algorithm>
#include <tuple>

namespace {

// The share of a side blow's height above or below the centre of mass that is taken away, so that walls
// and rivals turn a car without tipping it over.
constexpr float side_blow_levelling = 0.9F;

bool may_touch(const btCollisionObject *a, const btCollisionObject *b) {
    const Vehicle *first = vehicle_of(a);
    const Vehicle *second = vehicle_of(b);
    if (first != nullptr && second != nullptr) {
        auto pushes = [](const Vehicle *one, const Vehicle *other) {
            return one->presence == BODY_SOLID &&
                   (other->presence == BODY_SOLID || other->presence == BODY_PUPPET);
        };
        bool one_party = first->party != 0 && first->party == second->party;
        return (one_party || !first->world.contactless) && (pushes(first, second) || pushes(second, first));
    }
    if (first != nullptr) {
        return first->is_driven() && (!first->riding || b->getUserIndex() != ROLE_GROUND);
    }
    return second != nullptr && may_touch(b, a);
}

void level_side_blow(const btCollisionObject *object, const btVector3 &normal, btVector3 &point) {
    const btTransform &pose = object->getWorldTransform();
    btVector3 up = pose.getBasis().getColumn(2);
    if (vehicle_of(object) != nullptr && btFabs(up.dot(normal)) < 0.7F) {
        point -= up * (up.dot(point - pose.getOrigin()) * side_blow_levelling);
    }
}

// Ground is a sheet with no inside. A chassis that has sunk half way through it would be pushed out below.
void push_out_upwards(const btPersistentManifold &manifold, btManifoldPoint &point) {
    bool ground_is_b = manifold.getBody1()->getUserIndex() == ROLE_GROUND;
    bool ground_is_a = manifold.getBody0()->getUserIndex() == ROLE_GROUND;
    if ((ground_is_b && point.m_normalWorldOnB.z() < 0) || (ground_is_a && point.m_normalWorldOnB.z() > 0)) {
        point.m_normalWorldOnB = -point.m_normalWorldOnB;
    }
}

// The hardest push among a pair's contact points, with the impulses of all of them.
PhysicsHit hit_of(const btPersistentManifold &manifold) {
    const Vehicle *first = vehicle_of(manifold.getBody0());
    const Vehicle *second = vehicle_of(manifold.getBody1());
    int a = first != nullptr ? first->index : -1;
    int b = second != nullptr ? second->index : -1;
    PhysicsHit hit = {std::max(a, b), std::min(a, b), {}, 0};
    float hardest_ns = 0;
    for (int i = 0; i < manifold.getNumContacts(); i++) {
        const btManifoldPoint &point = manifold.getContactPoint(i);
        hit.impulse_ns += point.getAppliedImpulse();
        if (point.getAppliedImpulse() > hardest_ns) {
            hardest_ns = point.getAppliedImpulse();
            hit.point = from_bullet(point.getPositionWorldOnB());
        }
    }
    return hit;
}

} // namespace

Dispatcher::Dispatcher(btCollisionConfiguration *configuration) : btCollisionDispatcher(configuration) {
    setDispatcherFlags(getDispatcherFlags() & ~CD_USE_RELATIVE_CONTACT_BREAKING_THRESHOLD);
    touching.reserve(Pools().m_defaultMaxCollisionAlgorithmPoolSize);
}

// The broadphase keeps pairs for a while after they part or their masks change. Testing both again makes that
// history harmless.
bool Dispatcher::needsCollision(const btCollisionObject *a, const btCollisionObject *b) {
    const btBroadphaseProxy *first = a->getBroadphaseHandle();
    const btBroadphaseProxy *second = b->getBroadphaseHandle();
    return (first->m_collisionFilterGroup & second->m_collisionFilterMask) != 0 && may_touch(a, b) &&
           TestAabbAgainstAabb2(first->m_aabbMin, first->m_aabbMax, second->m_aabbMin, second->m_aabbMax);
}

// Continuous collision asks this one.
bool Dispatcher::needsResponse(const btCollisionObject *a, const btCollisionObject *b) {
    return may_touch(a, b);
}

// In Bullet's own fixed order. It would sort every pair, in memory that it allocates in each step.
void Dispatcher::dispatchAllCollisionPairs(btOverlappingPairCache *cache, const btDispatcherInfo &info,
                                           btDispatcher * /*dispatcher*/) {
    touching.clear();
    btBroadphasePairArray &pairs = cache->getOverlappingPairArray();
    for (int i = 0; i < pairs.size(); i++) {
        if (needsCollision(static_cast<btCollisionObject *>(pairs[i].m_pProxy0->m_clientObject),
                           static_cast<btCollisionObject *>(pairs[i].m_pProxy1->m_clientObject))) {
            touching.push_back(&pairs[i]);
        }
    }
    std::sort(touching.begin(), touching.end(), [](const btBroadphasePair *a, const btBroadphasePair *b) {
        return std::tie(a->m_pProxy0->m_uniqueId, a->m_pProxy1->m_uniqueId) >
               std::tie(b->m_pProxy0->m_uniqueId, b->m_pProxy1->m_uniqueId);
    });
    for (btBroadphasePair *pair : touching) {
        defaultNearCallback(*pair, *this, info);
    }
}

void Dynamics::solveConstraints(btContactSolverInfo &settings) {
    for (int i = 0; i < getDispatcher()->getNumManifolds(); i++) {
        btPersistentManifold *manifold = getDispatcher()->getManifoldByIndexInternal(i);
        for (int j = 0; j < manifold->getNumContacts(); j++) {
            btManifoldPoint &point = manifold->getContactPoint(j);
            push_out_upwards(*manifold, point);
            level_side_blow(manifold->getBody0(), point.m_normalWorldOnB, point.m_positionWorldOnA);
            level_side_blow(manifold->getBody1(), point.m_normalWorldOnB, point.m_positionWorldOnB);
        }
    }
    btDiscreteDynamicsWorld::solveConstraints(settings);
}

// The order of the manifolds is history too, so it decides neither the order of the hits nor which are left
// out.
int physics_hits(const PhysicsWorld *world, PhysicsHit *hits, int capacity) {
    auto precedes = [](const PhysicsHit &a, const PhysicsHit &b) {
        return std::tie(a.body, a.other, a.impulse_ns) < std::tie(b.body, b.other, b.impulse_ns);
    };
    int count = 0;
    for (int i = 0; i < world->dispatcher.getNumManifolds(); i++) {
        PhysicsHit hit = hit_of(*world->dispatcher.getManifoldByIndexInternal(i));
        PhysicsHit *place = std::upper_bound(hits, hits + count, hit, precedes);
        if (hit.impulse_ns > 0 && place < hits + capacity) {
            count = std::min(count + 1, capacity);
            std::copy_backward(place, hits + count - 1, hits + count);
            *place = hit;
        }
    }
    return count;
}

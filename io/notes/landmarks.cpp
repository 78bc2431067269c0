#include "io/notes/landmarks.h"

namespace tw {
namespace {

constexpr int armLength = 12;
constexpr int farthestShift = 64;

/// One letter for each cell in the four directions, going outwards.
QString armsAround(const Grid &grid, Point centre)
{
    QString arms;
    for (const Direction direction : allDirections) {
        for (int step = 0; step < armLength; ++step) {
            const Point at = centre + offset(direction) * step;
            arms += grid.contains(at)
                        ? QChar(u'a' + (bitsOf(grid.at(at)) * 0x9e3779b1U >> 16U) % 26)
                        : QChar(u'_');
        }
    }
    return arms;
}

/// An arm counts up to its first difference, which is where a new line may cross it.
qsizetype agreementOf(QStringView stored, QStringView found)
{
    qsizetype cells = 0;
    for (qsizetype first = 0; first < found.size(); first += armLength) {
        const QStringView arm = found.sliced(first, armLength);
        cells += std::ranges::mismatch(arm, stored.mid(first)).in1 - arm.begin();
    }
    return cells;
}

QString keyOfPlace(Point place)
{
    return QString("%1x%2").arg(place.x).arg(place.y);
}

} // namespace

QString landmarksOf(const Grid &grid, Notes notes)
{
    QStringList parts;
    notes.movePlaces([&](Point place) {
        parts.append(keyOfPlace(place) + u':' + armsAround(grid, place));
        return place;
    });
    if (parts.isEmpty())
        return {};
    return keyOfPlace({grid.width(), grid.height()}) + u',' + parts.join(u',');
}

Notes followingLandmarks(Notes notes, const QString &landmarks, const Grid &grid)
{
    const QStringList parts = landmarks.split(u',');
    const auto growth = [&](int now, int side) {
        const int before = parts.first().section(u'x', side, side).toUShort();
        return std::clamp(now - before, -farthestShift, farthestShift);
    };
    const Rect shifts = Rect::spanning({}, {growth(grid.width(), 0), growth(grid.height(), 1)});
    QHash<QString, QString> armsByPlace;
    for (const QString &part : parts.mid(1))
        armsByPlace[part.section(u':', 0, 0)] = part.section(u':', 1);
    notes.movePlaces([&](Point place) {
        const QString stored = armsByPlace.value(keyOfPlace(place));
        Point best = place;
        qsizetype most = agreementOf(stored, armsAround(grid, place));
        for (int y = shifts.top(); y < shifts.bottom() && !stored.isEmpty(); ++y) {
            for (int x = shifts.left(); x < shifts.right(); ++x) {
                const Point at = place + Point{x, y};
                const qsizetype cells =
                    grid.contains(at) ? agreementOf(stored, armsAround(grid, at)) : 0;
                if (cells > most) {
                    most = cells;
                    best = at;
                }
            }
        }
        return best;
    });
    return notes;
}

} // namespace tw

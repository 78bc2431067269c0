#include "io/notes/notesjson.h"

#include "io/format/namepattern.h"
#include "io/text/jsonfields.h"
#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

namespace tw {

namespace {

constexpr int notesVersion = 1;
constexpr const char *notesFormat = "tilewright-notes";

/// A problem can lie outside its level, so any cell will do.
std::optional<Point> placeIn(JsonFields &fields)
{
    if (!fields.has("x") && !fields.has("y"))
        return {};
    if (!fields.has("x") || !fields.has("y"))
        fields.refuse(Tr::tr("A place needs both \"x\" and \"y\"."));
    constexpr int farthest = std::numeric_limits<int>::max() / 4;
    return Point{static_cast<int>(fields.number("x", -farthest, farthest)),
                 static_cast<int>(fields.number("y", -farthest, farthest))};
}

/// "0:3,9 8:4,9": each move at which the player entered a cell.
QString trailText(const std::vector<Waypoint> &trail)
{
    QStringList words;
    for (const Waypoint &point : trail)
        words.append(QString("%1:%2,%3").arg(point.move).arg(point.at.x).arg(point.at.y));
    return words.join(u' ');
}

RecordedWin winIn(JsonFields &fields)
{
    static const QRegularExpression waypoint("([0-9]{1,9}):(-?[0-9]{1,9}),(-?[0-9]{1,9})");
    const auto *winner = std::ranges::find(winnerWords, fields.text("by"));
    RecordedWin win{.winner = winner == winnerWords.end()
                                  ? Winner::Player
                                  : static_cast<Winner>(winner - winnerWords.begin()),
                    .seed = static_cast<Seed>(fields.number("seed", 0, UINT32_MAX)),
                    .mode = static_cast<int>(fields.number("mode", 0, UINT8_MAX)),
                    .moves = fields.text("moves")};
    for (const QRegularExpressionMatch &match : waypoint.globalMatch(fields.text("trail")))
        win.trail.push_back(
            {match.captured(1).toInt(), {match.captured(2).toInt(), match.captured(3).toInt()}});
    return win;
}

Notes notesIn(JsonFields &fields)
{
    Notes notes{.name = fields.text("name").simplified(), .text = fields.text("note")};
    if (const QString word = fields.text("status"); readinessCalled(word))
        notes.readiness = *readinessCalled(word);
    else if (!word.isEmpty())
        fields.refuse(Tr::tr("\"%1\" is not a status. Choose draft, ready or tested.").arg(word));
    if (const QString digits = fields.text("background"); !digits.isEmpty()) {
        bool isHex = false;
        notes.background = Cell{digits.toUInt(&isHex, 16)};
        if (!isHex)
            fields.refuse(Tr::tr("\"background\" must be hex digits, such as \"ffffff\"."));
    }
    fields.forEachIn("markers", [&](JsonFields &marker) {
        notes.markers.push_back({placeIn(marker).value_or(Point{}), marker.text("text")});
    });
    fields.forEachIn("accepted", [&](JsonFields &each) {
        notes.accepted.push_back({each.text("code"), placeIn(each), each.text("reason")});
    });
    fields.forEachIn("wins", [&](JsonFields &win) { notes.wins.push_back(winIn(win)); });
    notes.unknown = fields.rest();
    return notes;
}

/// An empty list is left out.
void addList(QJsonObject &json, const char *key, const auto &items, auto toJson)
{
    QJsonArray list;
    std::ranges::transform(items, std::back_inserter(list), toJson);
    if (!list.isEmpty())
        json[key] = list;
}

QJsonObject markerToJson(const Marker &marker)
{
    return {{"x", marker.at.x}, {"y", marker.at.y}, {"text", marker.text}};
}

QJsonObject acceptanceToJson(const Acceptance &acceptance)
{
    QJsonObject json{{"code", acceptance.code}, {"reason", acceptance.reason}};
    if (acceptance.at) {
        json["x"] = acceptance.at->x;
        json["y"] = acceptance.at->y;
    }
    return json;
}

QJsonObject winToJson(const RecordedWin &win)
{
    QJsonObject json{{"by", winnerWords[static_cast<std::size_t>(win.winner)]},
                     {"seed", static_cast<qint64>(win.seed)},
                     {"moves", win.moves},
                     {"trail", trailText(win.trail)}};
    if (win.mode != 0)
        json["mode"] = win.mode;
    return json;
}

QJsonObject notesToJson(const Notes &notes)
{
    QJsonObject json = notes.unknown;
    if (!notes.name.isEmpty())
        json["name"] = notes.name;
    json["status"] = wordFor(notes.readiness);
    if (!notes.text.isEmpty())
        json["note"] = notes.text;
    if (notes.background)
        json["background"] = QString::number(bitsOf(*notes.background), 16);
    addPlacedNotes(notes, json);
    addList(json, "wins", notes.wins, winToJson);
    return json;
}

NoteKey keyIn(JsonFields &fields)
{
    return {fields.requiredText("file"),
            static_cast<int>(fields.number("number", 1, limits::levels))};
}

QJsonObject entryToJson(const NoteKey &key, const QString &fingerprint, const Notes &notes)
{
    QJsonObject entry = notesToJson(notes);
    entry["file"] = key.file;
    if (key.number > 1)
        entry["number"] = key.number;
    if (!fingerprint.isEmpty())
        entry["fingerprint"] = fingerprint;
    return entry;
}

/// Without its "format" and "version".
Result<QJsonObject> versionedObject(const QByteArray &bytes)
{
    Result<QJsonObject> json = parseJsonObject(bytes);
    if (!json)
        return json;
    const qint64 version = json->take("version").toInteger();
    if (json->take("format") != notesFormat || version < 1)
        return Error{.cause =
                         Tr::tr("It lacks the \"format\" and \"version\" of Tilewright's notes.")};
    if (version > notesVersion)
        return Error{.cause =
                         Tr::tr("It is of version %1, and needs a newer Tilewright.").arg(version)};
    return json;
}

QJsonDocument versioned(QJsonObject json)
{
    json["format"] = notesFormat;
    json["version"] = notesVersion;
    return QJsonDocument(json);
}

} // namespace

void addPlacedNotes(const Notes &notes, QJsonObject &json)
{
    addList(json, "markers", notes.markers, markerToJson);
    addList(json, "accepted", notes.accepted, acceptanceToJson);
}

Result<NotesFile> NotesFile::decode(const QByteArray &bytes)
{
    const Result<QJsonObject> json = versionedObject(bytes);
    if (!json)
        return json.error();
    NotesFile file;
    std::optional<QString> fault;
    std::optional<Error> error;
    JsonFields top(*json, fault);
    top.forEachIn("levels", [&](JsonFields &level) {
        const NoteKey key = keyIn(level);
        const QString fingerprint = level.text("fingerprint");
        if (!file.entries.emplace(key, StoredNotes{notesIn(level), fingerprint}).second)
            level.refuse(Tr::tr("The level has two entries."));
        if (fault && !error)
            error = {.cause = Tr::tr("In entry %1 (%2): %3")
                                  .arg(QString::number(file.entries.size()), key.file, *fault)};
    });
    top.forEachIn("orphans", [&](JsonFields &orphan) {
        const NoteKey key = keyIn(orphan);
        file.orphans.push_back({key.file, key.number, orphan.text("fingerprint"), notesIn(orphan)});
    });
    file.order = top.texts("order");
    if (fault)
        return error.value_or(Error{.cause = *fault});
    file.unknown = top.rest();
    return file;
}

QByteArray NotesFile::encode() const
{
    std::map<std::pair<QString, int>, QJsonObject> sorted;
    for (const auto &[key, entry] : entries)
        sorted[{naturalKey(key.file), key.number}] =
            entryToJson(key, entry.fingerprint, entry.notes);
    QJsonArray levels;
    for (const auto &entry : sorted)
        levels.append(entry.second);
    QJsonObject json = unknown;
    json["levels"] = levels;
    if (!order.isEmpty())
        json["order"] = QJsonArray::fromStringList(order);
    addList(json, "orphans", orphans, [](const OrphanedNotes &orphan) {
        return entryToJson({orphan.file, orphan.number}, orphan.fingerprint, orphan.notes);
    });
    return versioned(json).toJson();
}

void NotesFile::add(const NotesFile &newer, const QString &folder)
{
    for (const auto &[key, entry] : newer.entries)
        entries[{joinPath(folder, key.file), key.number}] = entry;
    for (const OrphanedNotes &orphan : newer.orphans)
        orphans.emplace_back(orphan).file = joinPath(folder, orphan.file);
}

Result<NotesFile> readNotesFile(const Blob &file)
{
    return file.read(limits::notesBytes).then(NotesFile::decode);
}

QStringList inOrder(const QStringList &files, const QStringList &order)
{
    const QSet<QString> present(files.begin(), files.end());
    QStringList all = order + files;
    all.removeDuplicates();
    all.removeIf([&](const QString &file) { return !present.contains(file); });
    return all;
}

QByteArray packNotes(const Notes &notes)
{
    return versioned({{"notes", notesToJson(notes)}}).toJson(QJsonDocument::Compact);
}

Result<Notes> unpackNotes(const QByteArray &packed)
{
    const Result<QJsonObject> json = versionedObject(packed);
    if (!json)
        return json.error();
    std::optional<QString> fault;
    JsonFields fields(json->value("notes"), fault);
    const Notes notes = notesIn(fields);
    return fault ? Result<Notes>(Error{.cause = *fault}) : notes;
}

} // namespace tw

#pragma once

#include "io/format/notenames.h"
#include "model/bank/bank.h"

/// Notes as JSON. docs/notes.md has the keys.
namespace tw {

/// What a notes file says of one level.
struct StoredNotes
{
    Notes notes;
    /// By which it knows its level again when another program has moved it. It may be empty or out
    /// of date.
    QString fingerprint;

    friend bool operator==(const StoredNotes &, const StoredNotes &) = default;
};

/// The content of a notes file.
struct NotesFile
{
    std::map<NoteKey, StoredNotes> entries;
    /// Files in the order of their levels, unless that is the order of their names.
    QStringList order;
    /// Those whose place another level has taken.
    std::vector<OrphanedNotes> orphans;
    QJsonObject unknown; ///< Keys that this version does not know, kept to be written back.

    /// The caller adds the file's name to an error.
    static Result<NotesFile> decode(const QByteArray &bytes);
    QByteArray encode() const;

    /// Takes in the entries and orphans of a newer file, which lies in `folder`.
    void add(const NotesFile &newer, const QString &folder = {});

    friend bool operator==(const NotesFile &, const NotesFile &) = default;
};

Result<NotesFile> readNotesFile(const Blob &file);

/// `files` as an `order` has them, followed by those that it does not list.
QStringList inOrder(const QStringList &files, const QStringList &order);

/// One level's notes, for containers that keep them with the level.
QByteArray packNotes(const Notes &notes);
Result<Notes> unpackNotes(const QByteArray &packed);

/// Adds the markers and the accepted warnings to `json`, as the notes file has them.
void addPlacedNotes(const Notes &notes, QJsonObject &json);

} // namespace tw

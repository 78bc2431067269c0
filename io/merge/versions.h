#pragma once

#include "io/formats/registry.h"
#include "model/compare/storage.h"
#include "model/compare/threeway.h"

/// Versions of one bank. Git hands them to a diff or merge tool under names of their own, away from
/// the files that belong with them.
namespace tw {

/// The bytes of a file, or of a pipe.
Result<QByteArray> readVersion(const QString &path);

/// The file that `paths` are versions of: the one that is `named`, or else the one among them that
/// is no pipe. Empty if each lies in a place of its own.
QString placeOfVersions(const QStringList &paths, const QString &named);

/// Reads the bank at each path as if it lay at the place that it stands for, beside that file's
/// description and its other files. `standFor` has one place for all, or one each; an empty one is
/// the path itself. An empty file, which is how git says "not there", gives no levels and no
/// format.
Result<std::vector<Opened>> openVersions(const QStringList &paths, const QStringList &standFor);

/// Small levels can be so alike that a swap looks like an edit, but the files beside `standsFor`
/// tell: gives the one of its numbered series that holds the base's level or theirs. Empty if there
/// is none, or if the `paths` merge as text.
QString fileSwappedWith(const QString &standsFor, const QStringList &paths,
                        const Three<Opened> &versions);

/// For versions in these formats, of which any may be null.
Storage storageOf(const std::vector<const Format *> &formats);

/// The description with the files that it names, if it is part of the version that was opened as
/// `path`: it lies in that folder, or in that container.
std::optional<FileSet> ownDescriptionOf(const Opened &version, const QString &path);

} // namespace tw

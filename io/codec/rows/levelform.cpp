#include "io/codec/rows/levelform.h"

#include "io/codec/rows/levelpatch.h"
#include "io/codec/rows/textproblems.h"
#include "io/format/namepattern.h"
#include "model/base/tr.h"

namespace tw::rows {

namespace {

QString withoutRemarks(const LevelText &model)
{
    static const QRegularExpression wholeComment(
        R"(\A\s*+(?://|-- |# |/\*.*\*/\s*+\z|<!--.*-->\s*+\z))");
    const TextRange extent = model.extent();
    TextPatch patch(model.text);
    for (const TextRange line : model.otherLines()) {
        const QStringView content = line.in(model.text);
        const bool isSpacing =
            content.trimmed().isEmpty() && line.begin > extent.begin && line.begin < extent.end;
        if (model.enclosure == Enclosure::None ? !isSpacing
                                               : wholeComment.match(content).hasMatch())
            patch.removeLineAt(line.begin);
    }
    return patch.text();
}

bool isGoodExample(const LevelText &model)
{
    const auto isThere = [&](const QString &line) { return model.text.contains(line); };
    const Problems problems = textProblems(model, [](const TextChange &) { return LevelEdit(); });
    return model.enclosure != Enclosure::None
           || (problems.empty() && std::ranges::all_of(model.spec->form.footer, isThere));
}

} // namespace

QString textInFormOf(const LevelText &model, const Level &level)
{
    const Result<LevelText> bare = LevelText::read(*model.spec, withoutRemarks(model));
    if (bare && isGoodExample(*bare))
        return patchedText(*bare, level, {.startsAfresh = true});
    return withLineEnds(freshText(*model.spec, level), lineEndIn(model.text));
}

std::optional<QString> jsonModel(const RowsSpec &spec, const QString &fileName)
{
    const TextForm &form = spec.form;
    if (!fileName.endsWith(".json", Qt::CaseInsensitive) || !form.header.isEmpty()
        || form.headings.size() > 1)
        return {};
    const RowSyntax syntax(form, spec.game.grid());
    const QString cell = spec.game.grid().cellText(spec.game.grid().solid);
    const QString item = spec.game.grid().coding == CellCoding::Number ? cell : u'"' + cell + u'"';
    const QString gap = syntax.separator().contains(u',') ? syntax.separator() : ",";
    const QString row =
        syntax.hasSeparators() ? u'[' + item + gap + item + u']' : u'"' + cell + cell + u'"';
    return "[\n  " + row + ",\n  " + row + "\n]\n";
}

Result<QString> asRemarks(const RowsSpec &spec, const QStringList &lines, Enclosure from,
                          Enclosure to)
{
    static const QRegularExpression markup(
        R"(<\?.*\?>|<!DOCTYPE[^>]*+>|<!--|-->|</?[\w:-]++|/?>|\b(?:id|(?:max)?(?:width|height)|xmlns[\w:]*+|xsi:\w++)="[^"]*+")",
        QRegularExpression::CaseInsensitiveOption);
    const QString &sign = spec.form.comment;
    QString remarks;
    for (QString line : lines) {
        line = (from == Enclosure::Tags ? fromXml(line.replace(markup, " ")) : line).simplified();
        line = line.mid(line.startsWith(sign) ? sign.size() : 0).trimmed();
        if (!saysSomething(line))
            continue;
        if (to == Enclosure::Brackets || (to == Enclosure::None && !spec.form.hasRemarks))
            return Error{.cause = Tr::tr("This file has no place for the level's remark %1.")
                                      .arg(quotedLines({line}))};
        remarks += to == Enclosure::Tags ? "<!-- " + line.replace("--", "- -") + " -->\n"
                                         : (sign + u' ' + line).trimmed() + u'\n';
    }
    return remarks;
}

QString freeNameLike(const QString &name, QSet<QString> &taken)
{
    QString free = name;
    for (int steps = 1; taken.contains(free); ++steps)
        free = nameCountedOn(name, steps);
    taken.insert(free);
    return free;
}

} // namespace tw::rows

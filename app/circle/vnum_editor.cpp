#include "app/circle/field_editors.h"
#include "app/forms/inputs.h"
#include "app/widgets/controls.h"
#include "app/widgets/picker.h"
#include "core/circle/edits/values.h"
#include "core/circle/world/catalog.h"
#include "core/circle/world/learning.h"

#include <QRegularExpression>

namespace wj::circle {

namespace {

/// Takes numbers, or part of a name to choose from. It says below what they stand for.
class VnumEditor : public FieldEditor
{
public:
    VnumEditor(const Setup &setup, const FormField &field)
        : FieldEditor(setup), m_kind(field.column->target), m_isList(field.shape == FieldPath::Vnums),
          m_edit(lineEdit(setup.label, m_isList ? Tr::tr("Vnums, or part of a name") : Tr::tr("None"))),
          m_names(m_isList ? plainLabel({}, QPalette::PlaceholderText) : oneLineLabel()),
          m_go(toolButton("go-next", Tr::tr("Go to %1").arg(setup.label), [this] { go(); }))
    {
        if (m_isList) {
            setLayout(columnOf({widgetOf(rowOf({m_edit, m_go})), m_names}));
        } else {
            m_edit->setFixedWidth(fontMetrics().averageCharWidth() * 11);
            QBoxLayout *row = rowOf({m_edit, m_names, m_go});
            row->setStretch(1, 1);
            setLayout(row);
        }
        setFocusProxy(m_edit);
        useWorldHistory(m_edit);
        addCompletion(m_edit, [this](const QString &typed) { return suggestions(typed); });
        connect(m_edit, &QLineEdit::textEdited, this, [this](const QString &text) {
            static const QRegularExpression numbers(u"^[0-9 ,]*$"_s);
            if (text.contains(numbers))
                commit();
        });
        connect(m_edit, &QLineEdit::editingFinished, this, [this] {
            if (m_edit->isModified() && m_edit->text() != shownText())
                commit();
        });
    }

protected:
    void load() override
    {
        if (!m_edit->hasFocus() || itemsOf(m_edit->text()) != itemsOf(shownText()))
            showText(m_edit, shownText());
        showNames();
    }

private:
    QList<int> vnums() const
    {
        if (!address().isValid())
            return {};
        QList<int> vnums;
        for (const QString &item : itemsOf(written()))
            vnums.append(grammarOf(workspace().world())->loaded(item.toInt()));
        vnums.removeAll(-1);
        return vnums;
    }

    QString shownText() const
    {
        return mapped(vnums(), [](int vnum) { return QString::number(vnum); }).join(u' ');
    }

    void commit()
    {
        if (!send([this](const World &world) {
                return game().set(world, address(), fieldName(), m_edit->text());
            }))
            takeBack();
        showNames();
    }

    QList<RecordAddress> targets() const
    {
        return mapped(vnums(), [&](int vnum) { return catalogOf(workspace().world()).find(m_kind, vnum); });
    }

    void showNames()
    {
        const World &world = workspace().world();
        QStringList names;
        for (const RecordAddress target : targets()) {
            if (target.isValid())
                names.append(m_isList ? titleOf(world, target) : outlineOf(world, target).name);
        }
        m_names->setText(printable(names.join(u'\n')));
        m_names->setVisible(!m_isList || !names.isEmpty());
        m_go->setEnabled(!names.isEmpty());
    }

    QList<Suggestion> suggestions(const QString &typed) const
    {
        constexpr qsizetype mostSuggested = 40;
        static const QRegularExpression earlier(u"^(?:[0-9]+[ ,]+)*"_s);
        // With nothing typed, as after Down, a choice is added to the list.
        const QString text = m_isList && typed.isEmpty() && !m_edit->text().isEmpty()
                                 ? m_edit->text().trimmed() + u' '
                                 : typed;
        const QString kept = m_isList ? earlier.match(text).captured() : QString();
        const QString word = text.sliced(kept.size()).trimmed();
        const World &world = workspace().world();
        QList<Suggestion> found;
        if (catalogOf(world).find(m_kind, word.toInt()).isValid() && word.size() > 3)
            return found;
        for (const auto &[vnum, name] :
             recordsMatching(world, address().document, m_kind, word, mostSuggested))
            found.append(
                {kept + QString::number(vnum), printable(u"%1 %2"_s.arg(QString::number(vnum), name))});
        return found;
    }

    void go()
    {
        QList<Picker::Item> items;
        for (const RecordAddress target : targets()) {
            if (target.isValid())
                items.append({{}, titleOf(workspace().world(), target), {}, [this, target] {
                                  workspace().revealRecord(target);
                              }});
        }
        if (items.size() == 1)
            items.first().run();
        else
            new Picker(window(), fieldLabel(), Picker::among(items));
    }

    Kind m_kind;
    bool m_isList;
    QLineEdit *m_edit;
    QLabel *m_names;
    QToolButton *m_go;
};

} // namespace

FieldEditor *vnumEditor(const FieldEditor::Setup &setup, const FormField &field)
{
    return new VnumEditor(setup, field);
}

} // namespace wj::circle

import type { Command, CommanderError } from 'commander';
import { quote } from '../core/french.ts';
import { InputError } from '../core/input-error.ts';
import { didYouMean } from '../core/suggest.ts';

const TITLES: Record<string, string> = {
  'Usage:': 'Usage :',
  'Arguments:': 'Arguments :',
  'Options:': 'Options :',
  'Commands:': 'Commandes :',
};

/** Commander writes English: its help is translated here, and its errors are thrown for `usageError`. */
export function speakFrench(program: Command): Command {
  return program
    .exitOverride()
    .configureOutput({ writeErr: () => {} })
    .configureHelp({ styleTitle: (title) => TITLES[title] ?? title })
    .helpOption('-h, --help', 'affiche cette aide')
    .helpCommand('help [COMMANDE]', 'affiche l’aide d’une commande');
}

export function usageError({ code, message }: CommanderError, program: Command): InputError {
  const culprit = /'(.*?)'/.exec(message)?.[1] ?? '';
  const command = program.commands.find((known) => known.name() === program.args[0]);
  const help = `Voyez ${quote(command ? `ariane ${command.name()} --help` : 'ariane --help')}.`;
  const unknown = (kind: string, typed: string, known: string[]): InputError =>
    new InputError({
      found: `${kind} ${quote(typed)} n’existe pas.`,
      expected: `${known.join(', ')}.`,
      fix: didYouMean(typed, known) ?? help,
    });
  switch (code) {
    case 'commander.unknownOption':
      return unknown('L’option', culprit, [
        ...(command ?? program).options.map(({ long }) => long!),
        '--help',
      ]);
    case 'commander.missingArgument':
      return new InputError({
        found: 'Il manque le nom du dossier.',
        fix: `Écrivez ${quote('ariane new mon-cours')}.`,
      });
    case 'commander.optionMissingArgument':
      return new InputError({ found: `Il manque la valeur de ${quote(culprit)}.`, fix: help });
    case 'commander.excessArguments':
      return new InputError({
        found: 'Il y a trop d’arguments.',
        expected: 'un seul dossier.',
        fix: 'Si son nom contient des espaces, mettez-le entre guillemets.',
      });
    default:
      return unknown(
        'La commande',
        culprit || program.args.join(' '),
        program.commands.map((known) => known.name()),
      );
  }
}

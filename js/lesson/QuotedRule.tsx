import { useContext } from "preact/hooks";
import { RuleText } from "../rules/RuleText";
import { Lookups } from "../ui/lookups";

export function QuotedRule({ id, example }: { id: string; example?: string }) {
  const rule = useContext(Lookups).rule(id);
  return rule ? <RuleText rule={rule}>{example && <i class="cw-example">Here: {example}</i>}</RuleText> : null;
}

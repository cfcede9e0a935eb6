-- Lifting a freeze may put any exception in doubt, since what a second person decided since the backup is forgotten.
CREATE OR REPLACE FUNCTION guard_payout_item() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF (NEW."transactionId", NEW."batchId", NEW.satang, NEW."accountKey", NEW.payee)
      IS DISTINCT FROM (OLD."transactionId", OLD."batchId", OLD.satang, OLD."accountKey", OLD.payee) THEN
    RAISE EXCEPTION 'What a pay-out item pays, and in which batch, never changes';
  END IF;
  IF NOT (CASE OLD.state || ' ' || NEW.state
    WHEN 'listed sending' THEN NOT OLD.sent AND EXISTS (SELECT FROM "PayoutBatch" WHERE id = OLD."batchId" AND state = 'marking')
    WHEN 'listed marked' THEN OLD.sent
    WHEN 'listed released' THEN NOT OLD.sent
    WHEN 'marked exception' THEN NEW.reason IN ('rejected', 'restored')
    ELSE OLD.state || ' ' || NEW.state IN ('listed exception', 'sending listed', 'sending unknown', 'sending marked',
      'sending exception', 'unknown marked', 'unknown exception', 'marked paid', 'exception exception',
      'exception released', 'exception paid-elsewhere', 'exception withdrawn', 'withdrawn released') END) THEN
    RAISE EXCEPTION 'This pay-out item cannot go from % to %', OLD.state, NEW.state;
  END IF;
  IF OLD.reason IN ('rejected', 'unknown', 'restored') AND (NEW.state, NEW.reason) IS DISTINCT FROM (OLD.state, OLD.reason)
      AND (NEW.state, NEW.reason) IS DISTINCT FROM ('exception', 'restored') AND NEW."decidedById" IS NULL THEN
    RAISE EXCEPTION 'This exception is cleared only by a second person';
  END IF;
  NEW."updatedAt" = clock_timestamp();
  RETURN NEW;
END $$;
